import { randomBytes } from 'node:crypto';
import { verifyFile } from '../../src/core/verify/file';
import { nodeCryptography, signerFrom } from '../../src/platform/cryptography';
import { Keyring } from '../../src/platform/keyring/keyring';
import { useCasino } from '../support';
import { useWatch } from '../watch/use-watch';
import { otherSuit, rearrangements, resign, sign, verify, within } from './forger';
import { exportLines, playEvening } from './history';

const casino = useCasino();
const watch = useWatch(casino);
const stranger = signerFrom(randomBytes(32));
let evening, rounds, honest, keys, kept, realKey;

beforeAll(async () => {
  evening = await playEvening(casino);
  rounds = evening.rounds;
  honest = await exportLines(casino);
  keys = await casino.signingKeys();
  kept = await casino.auditor.read('/v1/audit/checkpoint');
  realKey = casino.app.get(Keyring).signer;
});

/** `change` edits a copy of the export, and returns the line that the verifier should blame. */
function tampered(change) {
  const lines = structuredClone(honest);
  return { lines, blamed: change(within(lines), lines) };
}

/** What the verifier says, once `pitboss watch` is seen to say the same when it meets the fault in mid-history. */
async function failureIn(lines) {
  const { failure } = await verify(lines, { keys });
  await watch.expectToFind(lines, failure, honest);
  return failure;
}

it('verifies the export as it came, and signed anew with nothing changed', async () => {
  for (const lines of [honest, resign(honest, realKey)]) {
    expect(await verify(lines, { keys, checkpoints: [kept] })).toMatchObject({
      failure: null,
      verified: true,
    });
  }
});

describe('without the key', () => {
  const edit = (type, fields) => (find) => {
    Object.assign(find.event(rounds.stacked, type), fields);
    return find.round(rounds.stacked);
  };

  it.each([
    ['a changed card', edit('card_dealt', { card: 'AS' })],
    ['a changed action', edit('action_taken', { action: 'stand' })],
    ['a changed payout', edit('hand_settled', { returned: 0 })],
    ['a changed limit', edit('round_opened', { maxBet: 90_000 })],
    [
      'a swapped seed',
      (find) => {
        find.retirement(rounds.seeded).record.serverSeed = find.retirement(rounds.voided).record.serverSeed;
        return find.retirement(rounds.seeded);
      },
    ],
    ['a record signed with another key', (find) => sign(find.round(rounds.stacked), stranger)],
  ])('%s fails its signature', async (_, change) => {
    const { lines, blamed } = tampered(change);
    const { index, record } = blamed;
    expect(await failureIn(lines)).toMatchObject({
      check: 'signature',
      index,
      line: index + 1,
      type: record.type,
      subjectId: record.roundId ?? record.shoeId,
    });
  });

  it.each(rearrangements)('a %s record is named', async (name, rearrange) => {
    const lines = structuredClone(honest);
    rearrange(lines, 9);
    expect(await failureIn(lines)).toMatchObject({
      check: 'order',
      line: name === 'repeated' ? 11 : 10,
      detail: expect.stringContaining(
        name === 'repeated' ? 'is repeated' : 'record 9 is missing or was moved',
      ),
    });
  });

  it.each(rearrangements)(
    'a %s record is caught wherever it is, also with the indexes put right',
    async (_, rearrange) => {
      for (let at = 0; at < honest.length - 2; at++) {
        const lines = structuredClone(honest);
        rearrange(lines, at);
        expect((await verify(lines, { keys })).verified).toBe(false);
        lines.slice(0, -1).forEach((line, index) => (line.index = index));
        expect((await verify(lines, { keys })).verified).toBe(false);
      }
    },
  );

  it('the last record dropped is missed', async () => {
    const failure = await failureIn(honest.toSpliced(-2, 1));
    expect(failure).toMatchObject({ check: 'order', detail: expect.stringContaining('records are missing') });
  });

  it('a null spelled as an endless number is not taken for the null that was signed', async () => {
    const { lines, blamed } = tampered((find) => find.round(rounds.stacked));
    const text = lines.map((line) => JSON.stringify(line));
    text[blamed.index] = text[blamed.index].replace('"cut":null', '"cut":1e999');
    expect((await verifyFile(text, nodeCryptography, { keys })).failure).toMatchObject({
      index: blamed.index,
    });
    expect(await failureIn(lines.with(blamed.index, text[blamed.index]))).toMatchObject({
      index: blamed.index,
    });
  });

  it('a whole log under another key passes only while no keys are given, and shows another fingerprint', async () => {
    const forged = resign(honest, stranger);
    const trusting = await verify(forged);
    expect(trusting).toMatchObject({ verified: true, keys: { source: 'file', used: [{ id: keys[0].id }] } });
    expect(trusting.keys.used[0].fingerprint).not.toBe(keys[0].fingerprint);
    expect(await failureIn(forged)).toMatchObject({ check: 'signature', index: 0 });
    expect(await watch.afterFork(honest, forged, stranger)).toMatchObject({ check: 'signature' });
    expect((await verify(forged, { checkpoints: [kept] })).failure).toMatchObject({ check: 'checkpoint' });
  });
});

describe('history rewritten, and signed anew with the real key', () => {
  const withoutBlock = () =>
    resign(tampered((find) => find.drop(find.line('player_changed', {}))).lines, realKey);
  async function failureOf(lines) {
    const { failure } = await verify(lines, { keys, checkpoints: [kept] });
    const finding = failure.detail.match(/History was rewritten|records were deleted/)[0];
    expect(await watch.afterFork(honest, lines)).toMatchObject({
      check: 'checkpoint',
      detail: expect.stringContaining(finding),
    });
    return failure;
  }

  it('is flawless by itself, and fails against a checkpoint kept from before', async () => {
    const rewritten = resign(
      tampered((find) => (find.line('round_voided', {}).record.keyId = 'key_other')).lines,
      realKey,
    );
    expect((await verify(rewritten, { keys })).verified).toBe(true);
    expect(await failureOf(rewritten)).toMatchObject({
      check: 'checkpoint',
      detail: expect.stringContaining('History was rewritten'),
    });
  });

  it('fails when it has become shorter', async () => {
    expect((await verify(withoutBlock(), { keys })).verified).toBe(true);
    expect(await failureOf(withoutBlock())).toMatchObject({
      check: 'checkpoint',
      detail: expect.stringContaining('records were deleted'),
    });
  });

  it('fails when it has since grown past the checkpoint', async () => {
    const grown = resign(withoutBlock().toSpliced(-1, 0, honest[0], honest[0]), realKey);
    expect(await failureOf(grown)).toMatchObject({
      check: 'checkpoint',
      detail: expect.stringContaining('History was rewritten'),
    });
  });
});

describe('a receipt', () => {
  let receipt;
  beforeEach(async () => (receipt = await evening.ada.read(`/v1/rounds/${rounds.seeded.id}/receipt`)));

  async function failedChecks() {
    const { verified, checks } = await verify(receipt, { keys });
    const failed = checks.filter(({ result }) => result === 'failed').map(({ name }) => name);
    expect(verified).toBe(failed.length === 0);
    return failed;
  }

  it('passes as it came', async () => expect(await failedChecks()).toEqual([]));

  it('forged under another key fails against the keys given', async () => {
    receipt.inclusion = null;
    for (const part of ['round', 'shoeCommitted', 'shoeRetired']) sign(receipt[part], stranger);
    expect(await verify(receipt)).toMatchObject({ verified: true, keys: { source: 'file' } });
    expect(await failedChecks()).toEqual(['signature']);
  });

  it('with a changed payout fails its signature and its replay', async () => {
    receipt.round.record.events.find(({ type }) => type === 'hand_settled').returned += 100;
    expect(await failedChecks()).toEqual(['signature', 'replay', 'inclusion']);
  });

  it('with another card, correctly signed, fails against the seed and the log', async () => {
    const dealt = receipt.round.record.events.find(({ type }) => type === 'card_dealt');
    dealt.card = otherSuit(dealt.card);
    sign(receipt.round, realKey);
    expect(await failedChecks()).toEqual(['shuffle', 'inclusion']);
  });

  it("with another shoe's seed, or without its own, fails", async () => {
    receipt.shoeRetired = within(honest).retirement(rounds.voided);
    expect(await failedChecks()).toEqual(['commitment', 'shuffle']);
    receipt.shoeRetired = null;
    expect(await failedChecks()).toEqual(['shuffle']);
  });

  it('that claims another place in the log fails', async () => {
    receipt.inclusion.index++;
    expect(await failedChecks()).toEqual(['inclusion']);
  });
});
