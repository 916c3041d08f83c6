import { Recorder } from '../../src/records/recorder';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { openRound } from '../evidence/history';
import { expectSound } from '../operations/helpers';
import { bodyOf, refused, useCasino, useOwnWallet } from '../support';
import { webhookTo } from '../support/feed';
import { useReceivers, verified } from '../support/receiver';
import { launchAt, linkTo, NEW_SECRET } from './support';

const casino = useCasino();
const wallet = useOwnWallet(casino);
const receive = useReceivers();
const rotation = () => casino.app.get(KeyRotation);

/** One of everything that is sealed. */
async function sealEverything() {
  const table = await casino.table({ preset: 'las-vegas', rules: { playerCards: 'face_down' } });
  const seat = await casino.sit(table);
  const link = await linkTo(casino, await seat.playRound());
  const open = await openRound(seat);
  const funded = await wallet.sit();
  const fundedRound = await funded.deal('TS 9H KD 9C');
  const receiver = await receive();
  const webhook = await webhookTo(casino, receiver);
  const request = { role: 'auditor', name: 'Kept' };
  const makeKey = () => bodyOf(casino.admin.post('/v1/keys', request).set('Idempotency-Key', table.id), 201);
  const key = await makeKey();
  const launch = await launchAt(casino, table);

  async function expectStoredSecretsToOpen() {
    expect(await makeKey()).toEqual(key);
    await bodyOf(casino.admin.post(`${webhook.path}/test`), 200);
    expect(() => verified(receiver.calls.at(-1), webhook.secret)).not.toThrow();
    await casino.admin.delete(webhook.path).expect(204);
  }
  return { seat, open, funded, fundedRound, webhook, key, link, launch, expectStoredSecretsToOpen };
}

it('routine rotations leave all that was sealed to open, also after a restart', async () => {
  const { seat, open, funded, fundedRound, link, launch, expectStoredSecretsToOpen } = await sealEverything();
  await rotation().routine();
  await rotation().routine();
  await casino.restart();

  expect((await seat.view(open)).boxes).toEqual(open.boxes);
  expect((await seat.finish(open)).status).toBe('settled');
  await funded.finish(fundedRound);
  await wallet.paidUp();
  expect(wallet.story(funded)).toEqual(['debit 1000 bet', 'credit 2000 closed']);
  await link().expect(200);
  await launch().expect(201);
  await expectStoredSecretsToOpen();
  await seat.leave();
  await expectSound(casino);
});

it('a leak voids rounds, pays the wallet back, retires every shoe, ends links, and names the secrets', async () => {
  const { seat, open, funded, webhook, key, link, launch, expectStoredSecretsToOpen } =
    await sealEverything();
  const secret = `${NEW_SECRET}-${key.id}`;
  const rotated = await rotation().afterLeak(secret);
  casino.settings.PITBOSS_SECRET = secret;
  expect(rotated).toMatchObject({ leaked: true, roundsVoided: 2 });
  expect(rotated.walletsToReconcile).toBeUndefined();
  expect(rotated.secretsToReplace).toMatchObject([
    {
      wallet: { url: wallet.url },
      webhooks: [{ id: webhook.id }],
      apiKeys: expect.arrayContaining([{ id: key.id, role: 'auditor', name: 'Kept' }]),
    },
  ]);

  expect(await seat.view(open)).toMatchObject({ status: 'void', balance: open.balance + 1000 });
  for (const id of [open.shoeId, open.nextShoeId])
    expect((await casino.auditor.read(`/v1/shoes/${id}`)).serverSeed).toMatch(/^[0-9a-f]{64}$/);
  await wallet.paidUp();
  expect(wallet.story(funded)).toEqual(['debit 1000 bet', 'credit 1000 closed']);
  for (const use of [link, launch]) await refused(use(), 401, 'unauthenticated');
  await expectStoredSecretsToOpen();
  await (await linkTo(casino, await seat.playRound()))().expect(200);
  await expectSound(casino);
});

describe('whoever holds a retired key, and can write to the database,', () => {
  const casino = useCasino();

  it("cannot add a round that the server's replay passes", async () => {
    const recorder = casino.app.get(Recorder);
    const { signingKeyId, signer } = recorder['keyring'];
    await casino.app.get(KeyRotation).routine();
    Object.assign(recorder, { keyring: { signingKeyId, signer } });
    const round = await (await casino.sit()).playRound();
    const { checks } = await casino.auditor.read(`/v1/rounds/${round.id}/replay`);
    expect(checks.filter(({ result }) => result === 'failed')).toMatchObject([
      { name: 'rotation', detail: expect.stringContaining("after that key's end") },
    ]);
  });
});
