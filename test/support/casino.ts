import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { waitFor } from '../../bench/support/processes';
import { bodyOf, Client } from './client';
import { Contract } from '../../bench/support/contract';
import { ADMIN_KEY } from './database';
import { Seat } from './seat';

// Compiling a document's schemas takes a while, so a worker keeps them. There is one for each class, since the
// built program may be older than the sources that an `App` runs.
const contracts = new Map<unknown, Contract>();

/** One operator at one running server, in the game's words. */
export class Casino {
  url: string;
  contract: Contract;
  admin: Client;
  operator: Client;
  auditor: Client;
  /** Only where a test makes it, since its record is of format 2. */
  publishable?: Client;
  readonly anonymous = new Client(this);

  /** Connects to a server, and makes a key for each of the other roles. */
  async connect(url: string, adminKey = ADMIN_KEY) {
    this.url = url;
    this.contract =
      contracts.get(this.constructor) ?? new Contract(await bodyOf(request(url).get('/openapi.json'), 200));
    contracts.set(this.constructor, this.contract);
    this.admin = this.as(adminKey);
    this.operator = this.as((await this.key('operator')).secret);
    this.auditor = this.as((await this.key('auditor')).secret);
    return this;
  }

  as(secret: string) {
    return new Client(this, secret);
  }

  /** A file, as the auditor gets it. */
  async download(path: string): Promise<string> {
    return (await bodyOf(this.auditor.get(path).responseType('blob'), 200)).toString();
  }

  key(role: string) {
    return bodyOf(this.admin.post('/v1/keys', { role, name: `Test ${role}` }), 201);
  }

  /** A private sandbox table, unless the settings say otherwise. */
  table(settings = {}) {
    const usual = { name: 'Test table', currency: 'FUN', minBet: 100, maxBet: 50_000 };
    return bodyOf(this.admin.post('/v1/tables', { ...usual, ...settings }), 201);
  }

  /** A shared table whose timers are too long to matter. */
  sharedTable(settings = {}) {
    return this.table({ seating: 'shared', bettingSeconds: 300, decisionSeconds: 300, ...settings });
  }

  /** A table in play money, at which a guest starts with 5,000. */
  async guestTable(settings = {}) {
    await this.admin.put('/v1/currencies/BEANS', { decimals: 2, playMoney: true, guestBalance: 5000 });
    return this.table({ currency: 'BEANS', ...settings });
  }

  changeTable(table, changes) {
    return bodyOf(this.admin.patch(`/v1/tables/${table.id}`, changes), 200);
  }

  async player({ balance = 100_000, currency = 'FUN', displayName = undefined } = {}) {
    const player = await bodyOf(
      this.operator.post('/v1/players', { externalId: randomUUID(), displayName }),
      201,
    );
    if (balance > 0) await bodyOf(this.tryTransfer(player, { amount: balance, currency }), 201);
    return player;
  }

  /** A deposit of play money under a new reference, unless `transfer` says otherwise. */
  tryTransfer(player, transfer) {
    const usual = { type: 'deposit', currency: 'FUN', reference: randomUUID() };
    return this.operator.post(`/v1/players/${player.id}/transfers`, { ...usual, ...transfer });
  }

  trySit(table, player, box?: number) {
    return this.operator.post('/v1/sessions', { playerId: player.id, tableId: table.id, box });
  }

  /** Seats `player`, or a new one with a balance of 100,000, at `table`, or at a new private one. */
  async sit(table?, { player = undefined, box = undefined, ...newPlayer } = {}) {
    table ??= await this.table();
    player ??= await this.player({ currency: table.currency, ...newPlayer });
    return new Seat(this, await bodyOf(this.trySit(table, player, box), 201));
  }

  /** The same session with new tokens, as after a reload of the page. */
  async renew(seat: Seat) {
    const { tableId, playerId } = seat.session;
    return new Seat(this, await bodyOf(this.trySit({ id: tableId }, { id: playerId }), 200));
  }

  async sitMany(table, count: number) {
    const seats: Seat[] = [];
    while (seats.length < count) seats.push(await this.sit(table));
    return seats;
  }

  async events(round) {
    return (await this.auditor.read(`/v1/rounds/${round.id}/events`)).data;
  }

  /** A finished round's receipt, once it proves the round's place in the log. */
  loggedReceipt(round) {
    return waitFor('the round to be logged', async () => {
      const receipt = await this.auditor.read(`/v1/rounds/${round.id}/receipt`);
      return receipt.inclusion && receipt;
    });
  }

  /** The reconciliation of a period, or of all time. */
  reconcile(period = {}) {
    const query = new URLSearchParams(period).toString();
    return this.auditor.read(`/v1/audit/reconciliation${query && `?${query}`}`);
  }

  signingKeys() {
    return this.auditor.readAll('/v1/audit/signing-keys');
  }

  /** A player's ledger entries, oldest first. */
  async ledger(playerId: string) {
    return (await this.auditor.readAll(`/v1/players/${playerId}/ledger-entries`)).reverse();
  }
}
