import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { environmentWith, PROGRAM } from '../../bench/support/instance';
import { createDatabase } from '../../bench/support/postgres';
import { bodyOf, Casino, describeOnServer, Instance, refused, Stream, TEST_SETTINGS } from '../support';
import { serverUrl } from '../support/needs';
import { expectResultOf, SCENARIOS } from '../support/scenarios';
import { repeat, send } from './support/answers';
import { buildRelease, programIn } from '../../bench/support/build-release';
import { expectBalanced, expectVerified, keptBy } from './support/evidence';
import { playOut, playRound, playScenario } from './support/play';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';

const BUILD_LIMIT_MS = 900_000;

describeOnServer('a release and the present program on one database', () => {
  describe.each(RELEASES)('$name', (release) => {
    const instances: Instance[] = [];
    let root: string, settings, kept, openRound, openSeat;
    let old: Casino, present: Casino;

    async function serve(program: string) {
      instances.push(await Instance.start(settings, [], program));
      return casinoAt(instances.at(-1).url);
    }

    /** The log must pass both verifiers, whichever program exports it. */
    async function expectSoundLog() {
      for (const [casino, verifier] of [
        [old, PROGRAM],
        [present, programIn(root)],
      ] as const) {
        await expectBalanced(casino);
        await expectVerified(await casino.download('/v1/audit/export'), kept, verifier);
      }
    }

    // The release makes the schema and plays. The present program then migrates while the release runs.
    beforeAll(async () => {
      root = await buildRelease(release.commit);
      settings = { ...TEST_SETTINGS, DATABASE_URL: await createDatabase(serverUrl) };
      old = await serve(programIn(root));
      openSeat = await old.sit();
      await openSeat.playRound();
      openRound = await openSeat.deal('5S 9H 4D TC 2H');
      kept = await keptBy(old);
      present = await serve(PROGRAM);
    }, BUILD_LIMIT_MS);
    afterAll(() => Promise.all(instances.map((instance) => instance.kill())));

    it('go on with a round that was open during the migration', async () => {
      const round = await openSeat.at(present).finish(await openSeat.act(openRound, 'hit'));
      expect(round).toMatchObject({ status: 'settled', boxes: [{ hands: [{ cards: ['5S', '4D', '2H'] }] }] });
      await expectSoundLog();
    });

    it('start the release anew on the migrated database', async () => {
      const again = await serve(programIn(root));
      const seat = await again.sit();
      expect((await seat.at(present).finish(await seat.deal('TS 9H KD 9C'))).balance).toBe(101_000);
      expect((await seat.playRound()).status).toBe('settled');
      const { code, stdout } = await Instance.run(['migrate'], settings, programIn(root));
      expect([code, JSON.parse(stdout)]).toEqual([0, { migrations: [] }]);
      await expectSoundLog();
    });

    it('take a publishable key for nothing stronger, and no bet of the release during a stop', async () => {
      const { stdout } = await Instance.run(['operators', 'create', 'Lobby'], settings);
      const own = await new Casino().connect(present.url, JSON.parse(stdout).adminKey);
      const seat = await own.sit();
      const atRelease = (secret: string, path: string, body?: object) =>
        fetch(old.url + path, {
          method: body ? 'POST' : 'GET',
          headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }).then(({ status }) => status);
      const bet = () =>
        atRelease(seat.secret, `/v1/sessions/${seat.id}/rounds`, {
          bets: [{ amount: 100 }],
          stack: ['AS', '9H', 'KS', '9C'],
        });
      expect(await bet()).toBe(201);
      await bodyOf(own.admin.patch('/v1/operator', { play: 'stopped' }), 200);
      expect(await bet()).toBe(503);

      const { secret } = await own.key('publishable');
      for (const path of ['/v1/players', '/v1/rounds', '/v1/keys'])
        expect(await atRelease(secret, path)).toBe(403);
      expect(await atRelease(secret, '/v1/players', { externalId: 'a' })).toBe(403);
    });

    it.each([
      { sideBets: [{ kind: 'pairs', minBet: 100, maxBet: 500 }] },
      { rules: { charlie: 5 } },
      { rules: { surrender: 'early' } },
    ])('take no bet of the release at a table that has been given %j', async (changes) => {
      const { stdout } = await Instance.run(['operators', 'create', JSON.stringify(changes)], settings);
      const own = await new Casino().connect(present.url, JSON.parse(stdout).adminKey);
      const table = await own.table();
      const seat = await own.sit(table);
      await own.changeTable(table, changes);
      const { status } = await fetch(`${old.url}/v1/sessions/${seat.id}/rounds`, {
        method: 'POST',
        headers: { authorization: `Bearer ${seat.secret}`, 'content-type': 'application/json' },
        body: JSON.stringify({ bets: [{ amount: 100 }] }),
      });
      expect([status, await seat.balance()]).toEqual([503, 100_000]);
    });

    it('give each released preset the same rules', async () => {
      const presets = await present.auditor.readAll('/v1/presets');
      for (const { name, rules } of await old.auditor.readAll('/v1/presets')) {
        expect(presets.find((preset) => preset.name === name)).toMatchObject({ name, rules });
      }
    });

    it("let the bot of the release's manual play at the present program, with the release's client", async () => {
      const [, bot] = /```js\n(.*?)```/s.exec(readFileSync(join(root, 'docs/client.md'), 'utf8'));
      const env = environmentWith({ PITBOSS_URL: present.url, PITBOSS_KEY: present.admin.secret });
      const args = ['--input-type=module', '--eval', bot];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root, env });
      expect(stdout).toMatch(/^([a-z]+ \S+\n){10}$/);
    });

    // Everything is played twice, so that each program takes each step once.
    describe.each(['the release', 'the present program'])('taking turns, with %s first', (first) => {
      let a: Casino, b: Casino;
      beforeEach(() => void ([a, b] = first === 'the release' ? [old, present] : [present, old]));
      afterEach(expectSoundLog);

      function inTurn() {
        let turn = 0;
        return () => [a, b][turn++ % 2];
      }

      async function expectSameView(path: string) {
        expect(await present.auditor.read(path)).toMatchObject(await old.auditor.read(path));
      }

      it('play the worked rounds that the release knew', async () => {
        const known = JSON.parse(readFileSync(join(root, 'test/fixtures/scenarios.json'), 'utf8')).scenarios;
        const scenarios = SCENARIOS.filter(({ name }) => known.some((each) => each.name === name));
        expect(scenarios).toHaveLength(known.length);
        for (const scenario of scenarios) {
          const { round } = await playScenario(scenario, inTurn());
          expectResultOf(scenario, round, await a.events(round));
          for (const part of ['', '/events']) await expectSameView(`/v1/rounds/${round.id}${part}`);
        }
      });

      it('deal through the shoes of each preset, at private and shared tables', async () => {
        const next = inTurn();
        for (const { name: preset } of await old.auditor.readAll('/v1/presets')) {
          for (const players of [1, 3]) {
            // A short shoe, so that it runs out.
            const options = { preset, currency: 'USD', rules: { decks: 1, penetration: 25 } };
            const table = await (players > 1 ? next().sharedTable(options) : next().table(options));
            const seats = await next().sitMany(table, players);
            const rounds = [];
            while (rounds.length < 5) rounds.push(await playRound(seats, next));
            expect(new Set(rounds.map((round) => round.shoeId)).size).toBeGreaterThan(1);
            for (const seat of seats) await seat.at(next()).leave();
            for (const { auditor } of [a, b]) {
              expect((await auditor.read(`/v1/rounds/${rounds[0].id}/replay`)).verified).toBe(true);
            }
          }
        }
      });

      it('change a table in mid-round, for the next round', async () => {
        const table = await a.table({ preset: 'las-vegas' });
        const seat = await b.sit(table);
        const open = await seat.at(a).deal('TS KH 6D 9C');
        await b.changeTable(table, { minBet: 2000, rules: { surrender: 'none', decks: 2 } });
        expect((await seat.at(b).act(open, 'surrender')).balance).toBe(99_500);

        await refused(seat.at(a).tryBet(1000), 422, 'bet_out_of_limits');
        const round = await seat.at(a).deal('TS KH 6D 9C', 2000);
        expect(round.shoeId).not.toBe(open.shoeId);
        await refused(seat.at(b).tryAct(round, 'surrender'), 409, 'illegal_action');
        await a.changeTable(table, { status: 'closed' });
        await seat.at(b).finish(round);
        await refused(seat.at(b).tryBet(2000), 409, 'table_closed');
        await expectSameView(`/v1/tables/${table.id}/changes`);
      });

      it('move money once for a reference, and refuse what a wallet does not cover', async () => {
        const player = await a.player({ balance: 1500 });
        const seat = await b.sit(undefined, { player });
        const round = await seat.at(a).deal('5S 6H 6D TC TS KS');
        await refused(seat.at(b).tryAct(round, 'double'), 402, 'insufficient_funds');
        const deposit = { amount: 500, reference: randomUUID() };
        const made = await bodyOf(b.tryTransfer(player, deposit), 201);
        expect((await bodyOf(a.tryTransfer(player, deposit), 200)).id).toBe(made.id);
        expect((await seat.at(a).act(round, 'double')).balance).toBe(4000);
        await bodyOf(b.tryTransfer(player, { type: 'withdrawal', amount: 4000 }), 201);
        await refused(seat.at(a).tryBet(), 402, 'insufficient_funds');
        await expectSameView(`/v1/players/${player.id}/ledger-entries`);
      });

      it('void a round, take bets back, renew a session and leave', async () => {
        const [one, two] = await a.sitMany(await b.sharedTable(), 2);
        const withdrawn = await one.at(a).bet();
        expect((await bodyOf(one.at(b).delete(`/v1/rounds/${withdrawn.id}/bets`), 200)).status).toBe('void');

        await one.at(a).deal('8S TS 7H 8D 9D TC 3S');
        const round = await one.at(a).act(await two.at(b).bet(), 'split');
        const voided = await bodyOf(b.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'A test' }), 200);
        expect([voided.status, await one.at(a).balance()]).toEqual(['void', 100_000]);
        await refused(one.at(a).tryAct(round, 'stand'), 409, 'decision_closed');
        await expectSameView(`/v1/rounds/${round.id}`);

        const renewed = await b.renew(one);
        await refused(one.at(a).tryBet(), 401, 'token_superseded');
        await renewed.at(a).leave();
        await refused(renewed.at(b).tryBet(), 409, 'session_ended');
      });

      it("answer a retry with the other's first answer", async () => {
        const twice = async ({ secret }, path: string, body) => {
          const request = { secret, path, body, key: randomUUID() };
          const answer = await bodyOf(send(a, request), 201);
          const { body: again } = await repeat(b, request).expect(201).expect('Idempotent-Replayed', 'true');
          const [older, newer] = a === old ? [answer, again] : [again, answer];
          expect(newer).toMatchObject(older);
          return answer;
        };
        const limits = { name: 'Twice', currency: 'FUN', minBet: 100, maxBet: 5000 };
        const table = await twice(a.admin, '/v1/tables', { ...limits, rules: { playerCards: 'face_down' } });
        const player = await twice(a.operator, '/v1/players', { externalId: randomUUID() });
        const deposit = { type: 'deposit', currency: 'FUN', amount: 5000, reference: randomUUID() };
        await twice(a.operator, `/v1/players/${player.id}/transfers`, deposit);
        const { id, token } = await twice(a.operator, '/v1/sessions', {
          playerId: player.id,
          tableId: table.id,
        });
        const bet = { bets: [{ amount: 1000 }], stack: ['5S', '9H', '4D', 'TC', 'AH'] };
        let round = await twice({ secret: token }, `/v1/sessions/${id}/rounds`, bet);
        for (const type of ['hit', 'stand']) {
          const action = { decisionId: round.decisions[0].id, type };
          round = await twice({ secret: token }, `/v1/rounds/${round.id}/actions`, action);
        }
        expect((await b.ledger(player.id)).map(({ amount }) => amount)).toEqual([5000, -1000, 2000]);
      });

      it("stream the other's moves, and resume the other's stream", async () => {
        const seat = await a.sit();
        const stream = await Stream.open(seat.at(a));
        await stream.snapshot();
        const open = await seat.at(b).deal('2S 9H 3D TC');
        const { id: lastEventId } = await stream.caughtUpWith(open);
        await stream.cut();
        const round = await playOut(open, [seat], inTurn());
        const resumed = await Stream.open(seat.at(b), { query: { lastEventId } });
        await resumed.caughtUpWith(round);
        await resumed.cut();
        expect([...stream.events, ...resumed.events]).toMatchObject(await old.events(round));
      });
    });
  });
});
