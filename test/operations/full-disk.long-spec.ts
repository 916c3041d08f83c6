import { execFileSync, spawnSync } from 'node:child_process';
import { Casino, describeWith, newEmbeddedDatabase, useInstances } from '../support';
import { logLines, toldToRetry } from './helpers';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

describeWith('prlimit', hasPrlimit)('the embedded database, when it cannot write its log', () => {
  const start = useInstances();

  it('answers 503, exits with the cause, and has all that was answered at the next start', async () => {
    const settings = await newEmbeddedDatabase();
    const instance = await start(settings);
    const casino = await new Casino().connect(instance.url);
    const seat = await casino.sit();
    const { balance } = await seat.playRound();
    // Once the round is in the Merkle log, nothing writes in the background.
    await casino.auditor.read('/v1/audit/checkpoint');

    // A limit on the size of files fails a write as a full disk does, and needs no privilege.
    execFileSync('prlimit', [`--pid=${instance.pid}`, '--fsize=65536']);
    await toldToRetry(seat.tryBet());
    expect(await instance.exited).toBe(1);
    expect(instance.stderr).toMatch(
      /embedded database in .* has stopped \(could not write .*File too large\)/,
    );
    expect(logLines(instance).filter(({ level }) => level === 'error')).toMatchObject([
      { msg: 'the embedded database has stopped' },
    ]);

    casino.url = (await start(settings)).url;
    expect(await seat.balance()).toBe(balance);
    expect((await seat.playRound()).status).toBe('settled');
    expect((await casino.reconcile()).balanced).toBe(true);
  });
});
