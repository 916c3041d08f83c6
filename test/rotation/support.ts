import { withServices } from '../../src/app';
import { handoverHash } from '../../src/core/fairness/records';
import { loadConfig } from '../../src/platform/config';
import { nodeCryptography } from '../../src/platform/cryptography';
import { Keyring } from '../../src/platform/keyring/keyring';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { bodyOf, type App, type Casino } from '../support';

export const NEW_SECRET = 'new-secret-0123456789abcdefghijklmnopqrs';

/** A routine rotation by a program of its own, as the command makes it. */
export const rotateApart = (settings) =>
  withServices(loadConfig(settings), (app) => app.get(KeyRotation).routine());

export const rotationsIn = (lines) => lines.filter(({ record }) => record?.type === 'signing_key_rotated');

/** What a thief would take: the key that signs now. */
export function stealKey(casino: App) {
  const { signingKeyId: id, signer } = casino.app.get(Keyring);
  return { id, ...signer };
}

/** A rotation's record from one key to another, signed by the new one only. */
export function handover(like, from, to, changes = {}) {
  const record = {
    ...like,
    signingKeyId: from.id,
    oldPublicKey: from.publicKey.toString('hex'),
    newKeyId: to.id,
    newPublicKey: to.publicKey.toString('hex'),
    ...changes,
  };
  return { ...record, newKeySignature: to.sign(handoverHash(record, nodeCryptography)).toString('hex') };
}

export async function linkTo(casino: Casino, round) {
  const { url } = await bodyOf(casino.operator.post(`/v1/rounds/${round.id}/links`, {}), 201);
  const secret = new URL(url).hash.replace('#link=', '');
  return (at = casino) => at.as(secret).get('/v1/linked-round');
}

export async function launchAt(casino: Casino, table) {
  const request = { externalId: crypto.randomUUID(), tableId: table.id };
  const { url } = await bodyOf(casino.operator.post('/v1/launches', request), 201);
  const secret = new URL(url).hash.replace('#launch=', '');
  return (at = casino) =>
    at.as(secret).post('/v1/launched-session').set('Idempotency-Key', secret.slice(-40));
}
