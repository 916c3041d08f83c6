import { createDatabase } from '../../bench/support/postgres';
import { verify } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { rotateApart, rotationsIn } from '../rotation/support';
import { App, describeOnServer, Instance, TEST_SETTINGS, waitFor } from '../support';
import { serverUrl } from '../support/needs';
import { buildRelease, programIn } from '../../bench/support/build-release';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';

const BUILD_LIMIT_MS = 900_000;

describeOnServer('a rotation while the first release plays', () => {
  let program: string;
  beforeAll(async () => void (program = programIn(await buildRelease(RELEASES[0].commit))), BUILD_LIMIT_MS);

  it('comes after all that it signed, and lets it sign nothing more, for any operator', async () => {
    const settings = { ...TEST_SETTINGS, DATABASE_URL: await createDatabase(serverUrl) };
    const instance = await Instance.start(settings, [], program);
    const present = new App();
    try {
      const old = await casinoAt(instance.url);
      const keys = await old.signingKeys();
      const seats = await old.sitMany(await old.table(), 4);
      await present.start(settings);
      let rounds = 0;
      const play = seats.map(async (seat) => {
        for (let answer; ; rounds++) {
          answer = await seat.tryBet(100, { stack: 'AS 9H KS 9C' });
          if (answer.status !== 201) return answer.status;
        }
      });
      await waitFor('play', () => rounds > 20);
      await rotateApart(settings);
      expect(await Promise.all(play)).toEqual([503, 503, 503, 503]);

      const later = await present.neighbour();
      const { status } = await old.as(later.admin.secret).post('/v1/keys', { role: 'auditor', name: 'Late' });
      expect(status).toBe(503);
      expect((await Instance.run(['operators', 'create', 'Later'], settings, program)).code).toBe(1);

      await seats[0].at(present).playRound();
      const lines = await exportLines(present);
      const report = await verify(lines, { keys });
      expect([report.failure, report.counts.rounds, rotationsIn(lines).length]).toEqual([
        null,
        rounds + 1,
        1,
      ]);
    } finally {
      await Promise.all([instance.kill(), present.stop()]);
    }
  });
});
