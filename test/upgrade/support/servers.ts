import request from 'supertest';
import { Casino } from '../../support/casino';
import { bodyOf } from '../../support/client';
import { Contract } from '../../../bench/support/contract';
import { ADMIN_KEY } from '../../support/database';

/**
 * A casino whose answers are held against its own server's OpenAPI document, since two versions have two.
 * It uses the admin key for every role, so that connecting writes nothing.
 */
export async function casinoAt(url: string) {
  const casino = new Casino();
  casino.url = url;
  casino.contract = new Contract(await bodyOf(request(url).get('/openapi.json'), 200));
  casino.admin = casino.operator = casino.auditor = casino.as(ADMIN_KEY);
  return casino;
}
