import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { queryOnce } from '../../bench/support/postgres';
import { Dispatcher } from '../../src/feed/webhooks/dispatcher';
import { Database } from '../../src/platform/database/database';
import { planReplacement, rewrapKeys, storeKeys } from '../../src/platform/keyring/key-changes';
import { KeyWatcher } from '../../src/platform/keyring/key-watcher';
import { Keyring } from '../../src/platform/keyring/keyring';
import { Appender } from '../../src/records/appender';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { switchKeys } from '../../src/rotation/switch-keys';
import { verify } from '../evidence/forger';
import { exportLines, finishTogether } from '../evidence/history';
import { expectSound, whileLocked } from '../operations/helpers';
import { App, bodyOf, describeOnServer, useCasino, useTwin, waitFor } from '../support';
import { webhookTo } from '../support/feed';
import { useReceivers, verified } from '../support/receiver';
import { launchAt, linkTo, rotateApart, rotationsIn } from './support';

/** Play takes all the CPU that it can get, so on a busy machine the rotations beside it are slow. */
const PLAY_LIMIT_MS = 600_000;

const keyIdOf = (casino: App) => casino.app.get(Keyring).signingKeyId;
const waitsForLock = async ({ settings }: App) =>
  (
    await queryOnce(
      settings.DATABASE_URL,
      `SELECT FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()`,
    )
  ).length > 0;

describeOnServer('rotations under play on two instances', () => {
  const one = useCasino();
  const two = useTwin(one);

  it(
    'fail no request, lose no round, and cut each log cleanly',
    async () => {
      const casinos = [one, await one.neighbour()];
      const firstKeys = await one.signingKeys();
      const anywhere = (seat) => seat.at(Math.random() < 0.5 ? one : two);
      const played = new Set<string>();
      const checkpoints = [];
      const tasks = [
        async () => void checkpoints.push(await two.auditor.read('/v1/audit/checkpoint')),
        async () => void casinos.push(await two.neighbour()),
      ];
      for (const casino of [...casinos]) {
        const shoe = await casino.table({ preset: 'las-vegas', rules: { playerCards: 'face_down' } });
        const machine = await casino.table();
        // One stays with each instance, and so commits in one round trip. The others move about.
        for (const [table, at] of [[machine, one], [machine, two], [machine], [shoe]]) {
          const seat = await casino.sit(table, { balance: 10_000_000 });
          const here = () => (at ? seat.at(at) : anywhere(seat));
          tasks.push(
            async () => void played.add((await here().finish(await here().view(await here().bet()))).id),
          );
        }
        const pair = await casino.sitMany(await casino.sharedTable(), 2);
        tasks.push(async () => {
          await pair[0].at(one).bet(100);
          played.add((await finishTogether(pair.map(anywhere), await pair[1].at(two).bet(100))).id);
        });
        tasks.push(async () => void (await casino.player()));
      }
      let playing = true;
      const play = Promise.all(
        tasks.map(async (task, index) => {
          while (playing && (index !== 1 || casinos.length < 20)) await task();
        }),
      );
      const rounds = (more: number) => {
        const due = played.size + more;
        return Promise.race([play, waitFor('more rounds', () => played.size >= due)]);
      };
      try {
        for (let count = 0; count < 3; count++) await rounds(20).then(() => rotateApart(one.settings));
        await rounds(20);
      } finally {
        playing = false;
        await play;
      }

      const logged = [];
      for (const [index, casino] of casinos.entries()) {
        const lines = await exportLines(casino);
        const trust = { keys: await casino.signingKeys(), checkpoints: index === 0 ? checkpoints : [] };
        expect((await verify(lines, trust)).failure).toBeNull();
        if (index > 1) continue;
        expect((await verify(lines, { keys: firstKeys })).failure).toBeNull();
        expect(rotationsIn(lines)).toHaveLength(3);
        logged.push(
          ...lines.map(({ record }) => record).filter((record) => record?.type === 'round_finished'),
        );
        await expectSound(casino);
      }
      expect(logged.map(({ roundId }) => roundId).sort()).toEqual([...played].sort());
      expect(logged.filter(({ events }) => events.at(-1).type !== 'round_settled')).toEqual([]);
      expect(new Set(logged.map(({ signingKeyId }) => signingKeyId)).size).toBe(4);
    },
    PLAY_LIMIT_MS,
  );
});

describeOnServer('an instance that has not heard of a rotation', () => {
  const one = useCasino();
  const stale = useTwin(one);
  const receive = useReceivers();
  // Without these tasks, only a request can tell it.
  beforeAll(async () => {
    for (const { app } of [one, stale]) await app.get(Dispatcher).onModuleDestroy();
    await stale.app.get(KeyWatcher).onModuleDestroy();
    await stale.app.get(Appender).beforeApplicationShutdown();
  });
  beforeEach(() => stale.app.get(Keyring).refresh());
  const rotate = () => one.app.get(KeyRotation).routine();
  function expectStale() {
    expect(keyIdOf(stale)).not.toBe(keyIdOf(one));
  }

  it('commits a move that it had signed with the old key under the new one', async () => {
    const seat = (await one.sit()).at(stale);
    const open = await seat.deal('TS 9H KD 9C');
    await rotate();
    expectStale();
    const { round } = await one.loggedReceipt(await seat.act(open, 'stand'));
    expect(round.record.signingKeyId).toBe(keyIdOf(one));
    await expectSound(one);
  });

  it('signs a transfer with the new key', async () => {
    const player = await one.player();
    await rotate();
    expectStale();
    await bodyOf(stale.tryTransfer(player, { amount: 1 }), 201);
    await expectSound(one);
  });

  it.each(['checkpoint', 'signing-keys'])('answers /v1/audit/%s with the new key', async (route) => {
    await rotate();
    await exportLines(one);
    expectStale();
    expect(JSON.stringify(await stale.auditor.read(`/v1/audit/${route}`))).toContain(keyIdOf(one));
  });

  it.each<[string, () => Promise<() => Promise<unknown>>]>([
    [
      'face-down cards',
      async () => {
        const seat = await one.sit(await one.table({ rules: { playerCards: 'face_down' } }));
        const round = await seat.deal('TS 9H KD 9C');
        return async () => expect((await seat.at(stale).view(round)).boxes).toEqual(round.boxes);
      },
    ],
    [
      'a link',
      async () =>
        linkTo(one, await (await one.sit()).playRound()).then((use) => () => use(stale).expect(200)),
    ],
    ['a launch', async () => launchAt(one, await one.table()).then((use) => () => use(stale).expect(201))],
    [
      'a round to replay',
      async () => {
        const { id } = await (await one.sit()).playRound();
        return async () => expect((await stale.auditor.read(`/v1/rounds/${id}/replay`)).verified).toBe(true);
      },
    ],
    [
      "a webhook's secret",
      async () => {
        const receiver = await receive();
        const { path, secret } = await webhookTo(one, receiver);
        return async () => {
          await bodyOf(stale.admin.post(`${path}/test`), 200);
          verified(receiver.calls[0], secret);
        };
      },
    ],
  ])('reads %s from under the new keys', async (_, make) => {
    await rotate();
    const read = await make();
    expectStale();
    await read();
  });
});

describeOnServer('a rotation', () => {
  const casino = useCasino();
  const database = () => casino.app.get(Database);
  const plan = () => planReplacement(database(), casino.settings.PITBOSS_SECRET, null);

  it('waits for a write that is under way, and lets play go on meanwhile', async () => {
    const [seat, keys] = [await casino.sit(), await plan()];
    let rotated;
    let done = false;
    await whileLocked(casino, 'SELECT hold_signing_key($1)', [keys.old.signing.id], async () => {
      rotated = switchKeys(database(), keys, false).then(() => (done = true));
      await waitFor('the rotation to wait', () => waitsForLock(casino));
      await seat.deal('AS 9H KS 9C');
      expect(done).toBe(false);
    });
    await rotated;
    await expectSound(casino);
  });

  it('stops a write that waited for it under a stricter isolation, with a view from before', async () => {
    const [keys, client] = [await plan(), new Client({ connectionString: casino.settings.DATABASE_URL })];
    await client.connect();
    try {
      await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
      await switchKeys(database(), keys, false);
      const held = client.query('SELECT hold_signing_key($1)', [keys.old.signing.id]);
      await expect(held).rejects.toMatchObject({ code: '40001' });
    } finally {
      await client.end();
    }
  });

  it('gives way to another at the same time', async () => {
    const before = rotationsIn(await exportLines(casino)).length;
    const plans = [await plan(), await plan()];
    const results = await Promise.allSettled(plans.map((keys) => switchKeys(database(), keys, false)));
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining('Somebody else has just rotated') } },
    ]);
    expect(rotationsIn(await exportLines(casino))).toHaveLength(before + 1);
    await expectSound(casino);
  });

  it('changes nothing if it fails before its commit', async () => {
    const [keys, lines] = [await casino.signingKeys(), await exportLines(casino)];
    await casino.sql('ALTER TABLE records ADD CONSTRAINT planted CHECK (false) NOT VALID');
    await expect(rotateApart(casino.settings)).rejects.toThrow(/planted/);
    await casino.sql('ALTER TABLE records DROP CONSTRAINT planted');
    expect([await casino.signingKeys(), (await exportLines(casino)).length]).toEqual([keys, lines.length]);
  });

  it('and a change of the secret never undo each other', async () => {
    const secret = casino.settings.PITBOSS_SECRET;
    const early = await plan();
    await rewrapKeys(database(), secret, secret);
    await expect(switchKeys(database(), early, false)).rejects.toThrow(/Somebody else/);
    const { before } = await plan();
    await rotateApart(casino.settings);
    const rewrap = database().transaction((tx) => storeKeys(tx, { before, after: before }));
    await expect(rewrap).rejects.toThrow(/Somebody else/);
  });

  it('is refused while an instance runs with the secret from before rotate-secret', async () => {
    const seat = await casino.sit();
    const secret = randomUUID();
    await rewrapKeys(database(), casino.settings.PITBOSS_SECRET, secret);
    casino.settings.PITBOSS_SECRET = secret;
    await waitFor('the instance to object', () => casino.app.get(KeyWatcher).anyHasOldSecret());
    await expect(rotateApart(casino.settings)).rejects.toThrow(/Start it with the new secret first/);
    await seat.playRound();

    await casino.restart();
    await casino.passTime(5);
    await rotateApart(casino.settings);
    await seat.playRound();
    await expectSound(casino);
  });
});
