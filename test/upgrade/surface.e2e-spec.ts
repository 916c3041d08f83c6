import { Instance, PROJECT_ROOT } from '../../bench/support/instance';
import { loadConfig } from '../../src/platform/config';
import { RELEASES } from './support/releases';
import { surfaceBreaks, surfaceOf } from './support/surface';

describe.each(RELEASES)('of $name, the present program keeps', (release) => {
  it('the exports, the commands with their flags, and the migrations', () => {
    expect(surfaceBreaks(release.read('surface.json'), surfaceOf(PROJECT_ROOT))).toEqual([]);
  });

  const variables = Object.entries<{ default?: string; takes: string[] }>(release.read('variables.json'));
  it.each(variables)('%s, with its default and its range', (name, variable) => {
    const unset = loadConfig({});
    expect(loadConfig({ [name]: variable.default ?? '' })).toEqual(unset);
    for (const value of variable.takes) expect(loadConfig({ [name]: value })).not.toEqual(unset);
  });
});

it('still reads PITBOSS_NEW_SECRET, which is no setting of the service', async () => {
  const { stderr } = await Instance.run(['rotate-secret'], { PITBOSS_NEW_SECRET: 'short' });
  expect(stderr).toContain('PITBOSS_NEW_SECRET must have 32 characters');
});

describe('the comparison', () => {
  const without = (list: string[], item: string) => list.splice(list.indexOf(item), 1);

  it.each([
    ['the package lost: ./client value sceneOf', ({ exports }) => without(exports, './client value sceneOf')],
    ['the package lost: . type Pitboss.bet', ({ exports }) => without(exports, '. type Pitboss.bet')],
    ['pitboss keys create is gone', ({ commands }) => delete commands['pitboss keys create']],
    ['pitboss verify lost: --keys', ({ commands }) => without(commands['pitboss verify'].offers, '--keys')],
    [
      'pitboss verify now demands: --keys',
      ({ commands }) => commands['pitboss verify'].demands.push('--keys'),
    ],
    [
      '1766620800001-ledger.ts was changed; write a new migration instead',
      ({ migrations }) => (migrations.hashes['1766620800001-ledger.ts'] = 'another'),
    ],
    ['CommitMoves1766620800004 lost its place', ({ migrations }) => migrations.order.splice(4, 0, 'Earlier')],
  ])('finds that %s', (message, change) => {
    const changed = RELEASES[0].read('surface.json');
    change(changed);
    expect(surfaceBreaks(RELEASES[0].read('surface.json'), changed)).toEqual([message]);
  });
});
