import request from 'supertest';
import { Instance, Seat } from '../support';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';
import { itStillWorks } from './support/still-works';
import { unpackFolder } from './support/stored';

describe.each(RELEASES)('what $name stored in an embedded folder', (release) => {
  const answers = release.read('embedded-answers.json.br');
  itStillWorks(answers, (time) => unpackFolder(release, time));

  it('seats guests at the demo tables that it has, and its log stays in format 1', async () => {
    const instance = await Instance.start(unpackFolder(release, new Date(answers.writtenAt)));
    try {
      const casino = await casinoAt(instance.url);
      const before = answers.reads.find(({ path }) => path.startsWith('/v1/tables?')).answer.data;
      const { headers } = await request(instance.url).get('/play/demo').accept('text/html').expect(303);
      const link = new URLSearchParams(headers.location.split('#')[1]);
      const tableId = link.get('table');
      expect(before.find(({ id }) => id === tableId).name).toBe('Demo table');
      expect(await casino.admin.readAll('/v1/tables')).toHaveLength(before.length);

      const { body } = await casino.as(link.get('key')).post('/v1/guests', { tableId }).expect(201);
      expect((await new Seat(casino, body).deal('AS 9H KS 9C')).balance).toBe(101_500);
      const log = await casino.download('/v1/audit/export');
      expect(log).toContain(body.playerId);
      expect(new Set(log.match(/"formatVersion":\d+/g))).toEqual(new Set(['"formatVersion":1']));
    } finally {
      await instance.kill();
    }
  });
});
