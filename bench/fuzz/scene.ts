import { randomUUID } from 'node:crypto';
import { LATEST_VERSION } from '../../src/core/formats/versions';
import { SIDE_BET_KINDS } from '../../src/core/engine/side-bets/registry';
import type { RoundDto } from '../../src/rounds/round.dto';
import { queryOnce } from '../support/postgres';

type Made = { id: string; secret: string; token: string };

/** Real things for requests to name, so that a request would succeed but for what is broken in it. */
export interface Scene {
  /** The secret for each role. */
  secrets: Record<string, string>;
  /** The id for a path, by the segment before it. */
  ids: Record<string, string>;
  /** Values for fields, by name. */
  fields: Record<string, unknown>;
  /** What differs for one operation. `body` has the optional fields of which it needs one. */
  special: Record<string, { id: string; token?: string; body?: object }>;
}

export class Stage {
  private readonly keys: Record<string, string>;

  constructor(
    readonly url: string,
    adminKey: string,
    private readonly databaseUrl: string,
  ) {
    this.keys = { admin: adminKey };
  }

  async download(path: string): Promise<string> {
    return this.call('GET', path);
  }

  async newScene(): Promise<Scene> {
    for (const role of ['operator', 'auditor', 'publishable'])
      this.keys[role] ??= (await this.make('keys', { role, name: role })).secret;
    const limits = { name: 'Fuzz', currency: 'FUN', minBet: 100, maxBet: 50_000 };
    await this.call('PUT', '/v1/currencies/FUN', { decimals: 2, guestBalance: 100_000 });
    const sideBets = SIDE_BET_KINDS.map((kind) => ({ kind, minBet: 1, maxBet: 1000 }));
    const table = await this.make('tables', { ...limits, sideBets });
    const shared = await this.make('tables', { ...limits, seating: 'shared', bettingSeconds: 86_400 });
    const [playing, idle, waiting] = await Promise.all([this.sit(table), this.sit(table), this.sit(shared)]);
    const bet = ({ id, token }: Made, more: object) =>
      this.make<RoundDto>(`sessions/${id}/rounds`, { bets: [{ amount: 1000 }], ...more }, token);
    const finished = await bet(playing, { stack: ['AS', '9H', 'KD', '9C'] });
    const open = await bet(playing, { stack: ['8S', '9H', '8D', '9C'] });
    const betting = await bet(waiting, { ready: false });
    const spareKey = await this.make('keys', { role: 'auditor', name: 'Spare' });
    const { url } = await this.make<{ url: string }>(`rounds/${finished.id}/links`, {});
    const launch = await this.make<{ url: string }>('launches', {
      externalId: randomUUID(),
      tableId: table.id,
    });
    return {
      secrets: {
        ...this.keys,
        launch: launch.url.split('#launch=')[1] ?? '',
        player: playing.token,
        link: url.split('#link=')[1] ?? '',
      },
      ids: {
        keys: spareKey.id,
        tables: table.id,
        players: playing.playerId,
        sessions: playing.id,
        rounds: finished.id,
        'wallet-transactions': await this.heldCredit(idle),
        shoes: finished.shoeId ?? '',
        webhooks: (await this.onlyWebhook()).id,
      },
      fields: {
        playerId: idle.playerId,
        tableId: table.id,
        sessionId: playing.id,
        roundId: finished.id,
        decisionId: open.decisions[0]?.id,
        reference: randomUUID(),
        stack: ['TD', '9H', 'AS', '9C'],
        from: 1,
      },
      special: {
        getCurrency: { id: 'FUN' },
        placeBets: idle,
        endSession: idle,
        erasePlayer: await this.make('players', { externalId: randomUUID() }),
        setLimit: { id: playing.playerId, body: { amount: 10_000 } },
        excludePlayer: {
          ...(await this.make('players', { externalId: randomUUID() })),
          body: { permanent: true },
        },
        takeAction: { id: open.id },
        getHint: { id: open.id },
        voidRound: { id: open.id },
        withdrawBets: { id: betting.id, token: waiting.token },
      },
    };
  }

  /** An operator may have only a few. The name is reserved, so Pitboss does not even look it up. */
  private async onlyWebhook(): Promise<Made> {
    const { data } = JSON.parse(await this.call('GET', '/v1/webhooks')) as { data: Made[] };
    for (const { id } of data) await this.call('DELETE', `/v1/webhooks/${id}`);
    return this.make('webhooks', { url: 'https://casino.invalid/events' });
  }

  /** Written by hand, since no wallet may be called. Its lease never ends, so it is not sent even after a retry. */
  private async heldCredit({ id: sessionId }: Made): Promise<string> {
    await this.call('PUT', '/v1/operator/wallet', { url: 'https://casino.invalid/wallet' });
    const id = `txn_${sessionId.slice(4)}`;
    await queryOnce(
      this.databaseUrl,
      `INSERT INTO wallet_transactions (operator_id, id, type, status, player_id, session_id, table_id, round_id, currency,
         amount, refunded, attempts, round_closed, created_at, leased_until)
       SELECT operator_id, $1, 'credit', 'held', 'ply_absent', id, table_id, 'rnd_lost', 'FUN', 1, 0, 0, true, now(), '9999-01-01'
       FROM sessions, set_config('pitboss.version', $3, true) WHERE id = $2`,
      [id, sessionId, LATEST_VERSION],
    );
    return id;
  }

  private async sit(table: Made): Promise<Made & { playerId: string }> {
    const { id: playerId } = await this.make('players', { externalId: randomUUID() });
    const deposit = { type: 'deposit', currency: 'FUN', amount: 100_000, reference: playerId };
    await this.make(`players/${playerId}/transfers`, deposit);
    return this.make('sessions', { playerId, tableId: table.id });
  }

  private async make<Thing = Made>(path: string, body: object, secret?: string): Promise<Thing> {
    return JSON.parse(await this.call('POST', `/v1/${path}`, body, secret)) as Thing;
  }

  private async call(method: string, path: string, body?: object, secret = this.keys.admin): Promise<string> {
    const headers = {
      authorization: `Bearer ${secret}`,
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(this.url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text;
  }
}
