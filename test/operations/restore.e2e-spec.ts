import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { postgresPrograms } from '../../bench/support/postgres';
import { bodyOf, describeOnServer, emptyDatabase, Instance, scratchFolder, useCasino } from '../support';

describeOnServer('a backup by pg_dump', () => {
  const casino = useCasino();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(postgresPrograms(), program), args);

  it('is restored and recovered, and deals no card whose seed was revealed in the lost part', async () => {
    const folder = scratchFolder();
    const save = async (name: string, path: string) => {
      writeFileSync(join(folder, name), await (await casino.auditor.get(path).responseType('blob')).body);
      return join(folder, name);
    };
    const seat = await casino.sit(await casino.table({ preset: 'las-vegas' }));
    const kept = await seat.playRound();
    const open = await seat.deal('TS 9H KD 9C');
    const keys = join(folder, 'keys.json');
    writeFileSync(keys, JSON.stringify(await casino.auditor.read('/v1/audit/signing-keys')));
    const before = await save('before.ndjson', '/v1/audit/export');
    const dump = join(folder, 'pitboss.dump');
    await run('pg_dump', '--format=custom', `--file=${dump}`, casino.settings.DATABASE_URL);

    await seat.finish(open);
    const deposit = () =>
      casino.tryTransfer({ id: seat.playerId }, { amount: 7, reference: 'after the backup' });
    await bodyOf(deposit(), 201);
    await seat.leave();
    const { serverSeed } = await casino.auditor.read(`/v1/shoes/${kept.shoeId}`);
    const lost = await save('lost.ndjson', '/v1/audit/export');

    await casino.restart(async () => {
      casino.settings = await emptyDatabase();
      await run('pg_restore', '--single-transaction', `--dbname=${casino.settings.DATABASE_URL}`, dump);
      const { code, stdout } = await Instance.run(['recover'], casino.settings);
      expect([code, JSON.parse(stdout)]).toEqual([0, { games: 1, roundsVoided: 1, shoesRetired: 3 }]);
    });

    expect([(await seat.view(open)).status, await seat.balance()]).toEqual(['void', kept.balance]);
    expect(await casino.auditor.read(`/v1/shoes/${kept.shoeId}`)).toMatchObject({
      serverSeed,
      retiredReason: 'recovered',
    });
    expect((await bodyOf(deposit(), 201)).balance).toBe(kept.balance + 7);
    expect([kept.shoeId, open.nextShoeId]).not.toContain((await seat.playRound()).shoeId);
    expect((await casino.auditor.read('/v1/audit/reconciliation')).balanced).toBe(true);
    await expect(casino.sql('DELETE FROM ledger_entries')).rejects.toThrow('append-only');

    const after = await save('after.ndjson', '/v1/audit/export');
    const verify = async (checkpoint) =>
      (await Instance.run(['verify', after, '--keys', keys, '--checkpoint', checkpoint])).code;
    // An auditor who saw the lost part can prove that it is gone.
    expect([await verify(before), await verify(lost)]).toEqual([0, 1]);
  });
});
