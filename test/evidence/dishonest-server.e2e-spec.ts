import { commitmentOf } from '../../src/core/fairness/shuffle';
import { nodeCryptography } from '../../src/platform/cryptography';
import { Keyring } from '../../src/platform/keyring/keyring';
import { useCasino } from '../support';
import { useWatch } from '../watch/use-watch';
import { otherSuit, renumberGames, resign, verify, within } from './forger';
import { exportLines, playEvening } from './history';

const casino = useCasino();
const watch = useWatch(casino);
let evening, rounds, honest, keys;

beforeAll(async () => {
  evening = await playEvening(casino);
  rounds = evening.rounds;
  honest = await exportLines(casino);
  keys = await casino.signingKeys();
});

const later = (time, seconds) => new Date(Date.parse(time) + 1000 * seconds).toISOString();

// Each row edits a copy of the export, and returns the line that the verifier should blame.
describe('a dishonest server, signing correctly with the real key', () => {
  const inRound = (name, change) => (find) => {
    const round = name === 'second' ? rounds.fromShoe[1] : rounds[name];
    change((type, nth) => find.event(round, type, nth), find.round(round).record);
    return find.round(round);
  };
  const inRetirement = (change) => (find) => {
    change(find.retirement(rounds.seeded).record, find);
    return find.retirement(rounds.seeded);
  };
  const lastTransfer = (find) =>
    find.line('transfer', { playerId: evening.ada.playerId, kind: 'withdrawal' });

  it.each([
    [
      'pays short',
      'replay',
      /returned 1000, where the rules give 2000/,
      inRound('stacked', (event) => (event('hand_settled').returned = 1000)),
    ],
    [
      'logs another action',
      'replay',
      /where the rules give hand_closed/,
      inRound('stacked', (event) => (event('action_taken').action = 'stand')),
    ],
    [
      'times a player out early',
      'deadlines',
      /had until/,
      inRound('stacked', (event) => (event('action_taken', 1).timedOut = true)),
    ],
    [
      "takes a bet past the round's limit",
      'limits',
      /outside the limits/,
      inRound('seeded', (event) => (event('round_opened').maxBet = 500)),
    ],
    [
      "widens a round's limits",
      'limits',
      /maxBet 90000, where version 1/,
      inRound('seeded', (event) => (event('round_opened').maxBet = 90_000)),
    ],
    [
      "changes a round's rules",
      'limits',
      /penetration 50, where/,
      inRound('seeded', (event) => (event('round_opened').rules.penetration = 50)),
    ],
    [
      'keeps to limits that were replaced',
      'limits',
      /opened under older terms/,
      (find) => {
        const change = find.line('table_changed', { tableId: evening.machine.id, tableVersion: 2 });
        change.record.at = later(change.record.at, -3600);
        return change;
      },
    ],
    [
      'deals another card than the shoe holds',
      'shuffle',
      /shows the card .. at shoe position 1, where the seeds put/,
      inRetirement((_, find) => {
        const dealt = find.event(rounds.seeded, 'card_dealt');
        dealt.card = otherSuit(dealt.card);
      }),
    ],
    [
      'skips a card between rounds',
      'shuffle',
      /cards were skipped/,
      inRound('second', (_, { events }) => {
        for (const event of events)
          for (const field of ['shoePosition', 'firstPosition']) if (field in event) event[field]++;
      }),
    ],
    [
      'reveals another seed',
      'commitment',
      /does not fit its commitment/,
      inRetirement((record) => (record.serverSeed = 'ab'.repeat(32))),
    ],
    [
      'reveals another seed, with a commitment to match',
      'commitment',
      /does not fit its commitment/,
      inRetirement((record) => {
        record.serverSeed = 'ab'.repeat(32);
        record.commitment = commitmentOf(Buffer.from(record.serverSeed, 'hex'), nodeCryptography);
      }),
    ],
    [
      "leaves out the player's seed",
      'shuffle',
      /with clientSeeds \[\]/,
      inRetirement((record) => (record.clientSeeds = [])),
    ],
    ["moves the player's cut", 'shuffle', /with cut 41/, inRetirement((record) => (record.cut = 41))],
    [
      'commits to a shoe after the bet',
      'commitment',
      /not before the first bet/,
      (find) => {
        const { record } = find.commitment(rounds.seeded);
        for (const event of find.round(rounds.seeded).record.events.slice(0, 2))
          event.at = later(record.at, -1);
        return find.round(rounds.seeded);
      },
    ],
    [
      'keeps two shoes to choose from',
      'commitment',
      /was dealt from shoe .*, though sho_spare was due/,
      (find, lines) => {
        const { index, record } = find.commitment(rounds.seeded);
        lines.splice(index, 0, { record: { ...record, shoeId: 'sho_spare' } });
        return find.round(rounds.seeded);
      },
    ],
    [
      'stacks a shoe for real money',
      'commitment',
      /is stacked, in a round for USD/,
      (find) => {
        find.commitment(rounds.seeded).record.stacked = true;
        return find.round(rounds.seeded);
      },
    ],
    [
      'never reveals a seed',
      'shuffle',
      /was due to retire/,
      (find, lines) => {
        const { index, record } = find.drop(find.retirement(rounds.seeded))[0];
        return lines.slice(index).find((line) => line.record.gameId === record.gameId && line.record.events);
      },
    ],
    [
      'hides a round',
      'shuffle',
      /a round is missing/,
      (find) => {
        find.drop(find.round(rounds.fromShoe[2]));
        return find.retirement(rounds.fromShoe[2]);
      },
    ],
    [
      'retires a shoe for a false reason',
      'shuffle',
      /retired as too_few_cards, but could have served/,
      (find) => {
        find.retirement(rounds.fromShoe[0]).record.reason = 'too_few_cards';
        return find.round(rounds.live);
      },
    ],
    [
      'voids a round without naming the admin',
      'order',
      /admin's void takes two records/,
      (find) => {
        find.drop(find.line('round_voided', { roundId: rounds.voided.id }));
        return find.round(rounds.voided);
      },
    ],
    [
      'takes a cent from a wallet',
      'ledger',
      /adds up to \d+ after transfer/,
      (find) => (lastTransfer(find).record.balanceAfter--, lastTransfer(find)),
    ],
    [
      'slips an entry into a wallet',
      'ledger',
      /no transfer or round explains/,
      (find) => (lastTransfer(find).record.entryNumber++, lastTransfer(find)),
    ],
    [
      'takes a cent in the middle of a round',
      'ledger',
      /adds up to \d+ after transfer/,
      (find) => {
        find.line('transfer', { amount: 700 }).record.balanceAfter--;
        return find.round(rounds.voided);
      },
    ],
    [
      'lets a player bet on credit',
      'ledger',
      /did not cover its stake of 1000/,
      (find) => {
        Object.assign(find.line('transfer', { playerId: evening.bo.playerId }).record, {
          amount: 999,
          balanceAfter: 999,
        });
        return find.round(rounds.fromShoe[0]);
      },
    ],
  ])('%s', async (_, check, detail, change) => {
    const lines = structuredClone(honest);
    const blamed = change(within(lines), lines);
    renumberGames(lines);
    const forged = resign(lines, casino.app.get(Keyring).signer);
    const { failure } = await verify(forged, { keys });
    expect(failure).toMatchObject({
      check,
      detail: expect.stringMatching(detail),
      line: lines.indexOf(blamed) + 1,
    });
    await watch.expectToFind(forged, failure);
  });
});
