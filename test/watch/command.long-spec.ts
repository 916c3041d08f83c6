import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { freePort } from '../../bench/support/processes';
import { alterEvents, writeCopies } from '../evidence/behind-the-api';
import { exportLines, linesOf } from '../evidence/history';
import { Instance, scratchFolder, useCasino, waitFor } from '../support';

function useCommand() {
  const casino = useCasino();
  const running = [];
  const command = {
    casino,
    state: '',
    start(more = [], variables = { PITBOSS_KEY: casino.auditor.secret }) {
      const args = ['watch', '--url', casino.url, '--keys', keys, '--state', command.state, ...more];
      return running[running.push(new Instance(args, variables)) - 1];
    },
    async once(more = [], variables?) {
      const watch = command.start(['--once', ...more], variables);
      return { code: await watch.exited, stdout: watch.stdout, stderr: watch.stderr };
    },
    kept: (name) => readFileSync(join(command.state, name)),
  };
  let keys;
  beforeEach(async () => {
    command.state = join(scratchFolder(), 'new folder');
    keys = join(scratchFolder(), 'keys.json');
    writeFileSync(keys, JSON.stringify(await casino.auditor.read('/v1/audit/signing-keys')));
  });
  afterEach(() => Promise.all(running.splice(0).map((watch) => watch.kill())));
  return command;
}

describe('on an honest server', () => {
  const command = useCommand();
  const { casino } = command;

  it('exits with 2 when it cannot check, and says why', async () => {
    const nobody = `http://127.0.0.1:${await freePort()}`;
    for (const [more, variables, why] of [
      [['--url', nobody], undefined, 'Cannot get the log from the server. The connection was refused.'],
      [['--url', 'pitboss.example'], undefined, 'Give an address such as'],
      [['--keys', 'missing.json'], undefined, 'Cannot read missing.json. There is no such file.'],
      [[], {}, 'Set PITBOSS_KEY'],
    ]) {
      expect(await command.once(more, variables)).toEqual({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining(why),
      });
    }
  });

  it('follows play through an outage, keeps a second watch out, and stops when told to', async () => {
    const seat = await casino.sit(await casino.table());
    const watch = command.start(['--every', '1']);
    await waitFor('the first report', () => watch.stdout.startsWith('VERIFIED'));
    expect(await command.once()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Another pitboss watch'),
    });

    const down = () => waitFor('the outage', () => watch.stderr.includes('Trying again'));
    await casino.restart(down, Number(new URL(casino.url).port));
    await seat.playRound();
    const { checkpoint } = await casino.auditor.read('/v1/audit/checkpoint');
    await waitFor('the round', () => command.kept('checkpoints.ndjson').includes(checkpoint.rootHash));
    expect(await watch.stop()).toBe(0);
    expect(watch.stderr).toContain('The server answers again.');
    expect(watch.stderr).toMatch(/Stopped, with \d+ records checked and no fault\.\n$/);
    expect(await command.once()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Rounds: 1 replayed'),
    });
  });

  it('survives kill -9 in the middle of its work, and shows its progress', async () => {
    await writeCopies(casino, 20_000);
    for (const afterMs of [0, 70, 200]) {
      const watch = command.start();
      await waitFor('a step', () => /Checked [\d,]+ of|VERIFIED/.test(watch.logs()));
      if (afterMs === 0) expect(watch.stderr).toMatch(/Checked 4,000 of 20,\d+ records \(19%\)/);
      await new Promise((resolve) => setTimeout(resolve, afterMs));
      await watch.kill();
    }
    const records = (await exportLines(casino)).slice(0, -1);
    expect(await command.once()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`VERIFIED: ${records.length.toLocaleString('en-US')} records`),
    });
    const kept = linesOf(gunzipSync(command.kept('records.ndjson.gz')).toString());
    expect(kept.map(({ index }) => index)).toEqual(records.map(({ index }) => index));
  });
});

describe('on a server whose database was changed', () => {
  const command = useCommand();
  const { casino } = command;

  it('exits with 1, now and at the next start, and prints a command that shows the fault to others', async () => {
    const seat = await casino.sit();
    expect(await command.once()).toMatchObject({ code: 0 });
    const round = await seat.act(await seat.deal('TS 9H TD 8C'), 'stand');
    await alterEvents(casino, round, '"TD"', '"2D"');

    const watch = command.start();
    expect(await watch.exited).toBe(1);
    const verdict = new RegExp(
      `^NOT VERIFIED: record \\d+ \\(round_finished ${round.id}\\).* signature check`,
    );
    expect(watch.stdout).toMatch(verdict);
    expect(watch.stdout).not.toMatch(/line \d|this file/);
    const words = /pitboss (verify .*)/.exec(watch.stdout)[1].match(/'[^']*'|\S+/g);
    const checked = await Instance.run(words.map((word) => word.replaceAll("'", '')));
    expect(checked).toMatchObject({ code: 1, stdout: expect.stringMatching(verdict) });

    await casino.stop();
    expect(await command.once()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('This was found at'),
    });
  });
});
