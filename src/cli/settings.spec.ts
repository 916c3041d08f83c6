import { settingsWarnings } from './settings';

const SECRET = 'f'.repeat(64);

describe('a .env file', () => {
  it('is warned of with the names of the settings that it alone has', () => {
    const file = `\ufeffPITBOSS_SECRET=${SECRET}\r\nexport DATABASE_URL="postgres://db/a"\r\nPORT=1\r\n# HOST=a\r\nOTHER=1\r\n`;
    const warnings = settingsWarnings({ PORT: '2' }, file);
    expect(warnings).toEqual([
      expect.stringMatching(/^\.env sets (PITBOSS_SECRET, DATABASE_URL|DATABASE_URL, PITBOSS_SECRET), but/),
    ]);
    expect(warnings[0]).not.toContain(SECRET);
  });

  it("is no cause for a warning once it is loaded, or if it is another program's", () => {
    expect(
      settingsWarnings({ PITBOSS_SECRET: SECRET }, `PITBOSS_SECRET='${SECRET}'\nOTHER=1\nHOST=`),
    ).toEqual([]);
  });
});

describe('quotes', () => {
  it.each([
    ['PITBOSS_SECRET', `"${SECRET}"`, /rotate-secret/],
    ['PITBOSS_NEW_SECRET', `"${SECRET}"\r`, /Remove them/],
    ['PITBOSS_ADMIN_KEY', `'${SECRET}'`, /keys create/],
    ['DATABASE_URL', `"postgres://a:${SECRET}@db/a"`, /Remove them/],
  ])('around %s are warned of, without the value', (name, value, cure) => {
    const warnings = settingsWarnings({ [name]: value }, '');
    expect(warnings).toEqual([expect.stringContaining(`${name} has quotes`)]);
    expect(warnings[0]).toMatch(cure);
    expect(warnings[0]).not.toContain(SECRET);
  });

  it("inside a value, or in another program's variable, are not", () => {
    expect(settingsWarnings({ PITBOSS_SECRET: `"${SECRET}`, PS1: '"$ "' }, '')).toEqual([]);
  });
});
