import request from 'supertest';
import { Casino, describeOnServer, Instance, newDatabase, refused, useCasino } from './support';

describe('the pages', () => {
  const casino = useCasino();
  const get = (path) => request(casino.url).get(path);

  it.each(['/', '/play', '/replay', '/admin'])('%s and its files need no credential', async (path) => {
    const { text, headers } = await get(path)
      .expect(200)
      .expect('content-type', /text\/html/);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self'; /);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http|data:/);
    const files = text.match(/\/assets\/[^"]+/g);
    expect(files.length).toBeGreaterThan(1);
    for (const file of files)
      await get(file)
        .expect(200)
        .expect('cache-control', /immutable/);
  });

  it.each(['/assets/none.js', '/assets/', '/assets/..%2Fplay.html'])('%s is not found', async (path) => {
    await refused(get(path), 404, 'not_found');
  });
});

describeOnServer('with DATABASE_URL', () => {
  it('nothing of the demo exists', async () => {
    const instance = await Instance.start(await newDatabase());
    try {
      const { admin } = await new Casino().connect(instance.url);
      expect(instance.logs()).not.toMatch(/demo/i);
      expect(
        JSON.stringify([await admin.readAll('/v1/tables'), await admin.readAll('/v1/keys')]),
      ).not.toMatch(/demo /i);
      expect((await request(instance.url).get('/')).text).not.toContain('play/demo');
      await refused(request(instance.url).get('/play/demo'), 404, 'not_found');
    } finally {
      await instance.stop();
    }
  });
});
