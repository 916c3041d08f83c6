import type { ClientBase } from 'pg';
import { checkDates } from './check-dates';
import { checkStreams } from './check-streams';
import type { Findings } from './findings';
import type { History, ToldTransfer } from './history';
import { rowsOf, StoredPlay } from './stored-play';

const ALLOWED_MARKS = { accepted: [1], doubtful: [0, 1], unknown: [0, 1], refused: [0], 'never sent': [0] };

/** Holds the clients' history against a quiet database. `client` must be in a transaction. */
export async function checkDatabase(
  client: ClientBase,
  history: History,
  findings: Findings,
): Promise<StoredPlay> {
  const play = await StoredPlay.read(client);
  checkRequests(play, history, findings);
  await checkSessions(client, history, findings);
  await checkWallets(client, await netByPlayer(client, play, history, findings), history, findings);
  await checkRounds(client, history, findings);
  await checkStreams(client, play, history, findings);
  await checkDates(client, play, history, findings);
  // Cards that streams showed before a rewind took them back count too.
  for (const detail of play.cards.dealtTwice(history.cards)) findings.add('cards', detail);
  return play;
}

function checkRequests(
  { marks, moves, answersByDecision }: StoredPlay,
  history: History,
  findings: Findings,
): void {
  for (const mark of new Set([...history.fates.keys(), ...marks.keys()])) {
    const fate = history.fates.get(mark) ?? 'never sent';
    const count = marks.get(mark) ?? 0;
    findings.expect(
      'once',
      ALLOWED_MARKS[fate].includes(count),
      () => `${mark} was ${fate}, and is stored ${count} times.`,
    );
  }
  for (const [decisionId, count] of answersByDecision)
    findings.expect('once', count === 1, () => `Decision ${decisionId} was answered ${count} times.`);
  for (const [place, { digest }] of history.moves)
    findings.expect(
      'told',
      moves.get(place)?.digest === digest,
      () => `The events from ${place} are not those that were told.`,
    );
}

async function checkSessions(client: ClientBase, history: History, findings: Findings): Promise<void> {
  const sql = 'SELECT id, player_id AS "playerId", ended_at IS NOT NULL AS ended FROM sessions';
  const unseen = new Map(history.sessions);
  for await (const { id, playerId, ended } of rowsOf<{ id: string; playerId: string; ended: boolean }>(
    client,
    sql,
  )) {
    const told = unseen.get(id);
    unseen.delete(id);
    findings.expect(
      'told',
      told?.playerId === playerId && (ended || !told.ended),
      () => `Session ${id} is not as it was told.`,
    );
  }
  const gone = [...unseen].flatMap(([id, { doubtful }]) => (doubtful ? [] : id));
  findings.expect('once', gone.length === 0, () => `Sessions are gone: ${gone.join(', ')}.`);
}

/** What each wallet should hold, from the transfers and the events, without a look at the ledger. */
async function netByPlayer(client: ClientBase, play: StoredPlay, history: History, findings: Findings) {
  const nets = new Map<string | undefined, number>();
  const add = (playerId: string | undefined, amount: number) =>
    nets.set(playerId, (nets.get(playerId) ?? 0) + amount);
  // Play from the operator's wallet must leave Pitboss's own untouched.
  if (history.funding === 'pitboss')
    for (const [sessionId, { staked, returned }] of play.money.bySession)
      add(history.sessions.get(sessionId)?.playerId, returned - staked);
  const sql = `SELECT reference, player_id AS "playerId", balance::float8,
    (CASE type WHEN 'deposit' THEN amount ELSE -amount END)::float8 AS amount FROM transfers`;
  for await (const { reference, playerId, amount, balance } of rowsOf<ToldTransfer & { reference: string }>(
    client,
    sql,
  )) {
    // One that nobody was told of is judged by its fate.
    const told = history.transfers.get(reference) ?? { playerId, amount, balance };
    const same = told.playerId === playerId && told.amount === amount && told.balance === balance;
    findings.expect('told', same, () => `Transfer ${reference} is not as it was told.`);
    add(told.playerId, told.amount);
  }
  return nets;
}

async function checkWallets(
  client: ClientBase,
  nets: Map<string | undefined, number>,
  history: History,
  findings: Findings,
): Promise<void> {
  const { rows } = await client.query<{ id: string; balance: number; amounts: number[]; afters: number[] }>(`
    SELECT p.id, coalesce(w.balance, 0)::float8 AS balance,
      ARRAY (SELECT amount::float8 FROM ledger_entries WHERE player_id = p.id ORDER BY id) AS amounts,
      ARRAY (SELECT balance_after::float8 FROM ledger_entries WHERE player_id = p.id ORDER BY id) AS afters
    FROM players p LEFT JOIN wallets w ON w.player_id = p.id`);
  for (const { id, balance, amounts, afters } of rows) {
    let sum = 0;
    amounts.forEach((amount, index) => {
      sum += amount;
      findings.expect('balances', sum >= 0, () => `${id} was overdrawn at entry ${index + 1}.`);
      findings.expect(
        'balances',
        sum === afters[index],
        () => `Entry ${index + 1} of ${id} does not follow the one before.`,
      );
    });
    const net = nets.get(id) ?? 0;
    findings.expect(
      'balances',
      balance === net && balance === sum,
      () => `${id} holds ${balance}; its history makes ${net}, its ledger ${sum}.`,
    );
    const held = new Set([0, ...afters]);
    for (const shown of history.balances.get(id) ?? [])
      findings.expect(
        'told',
        held.has(shown),
        () => `${id} was shown a balance of ${shown}, which it never had.`,
      );
  }
}

async function checkRounds(client: ClientBase, history: History, findings: Findings): Promise<void> {
  const sql = `SELECT id, status, table_version AS version,
    (SELECT count(*)::int FROM records WHERE subject_id = r.id AND type = 'round_finished') AS records FROM rounds r`;
  type Row = { id: string; status: string; version: number; records: number };
  for await (const { id, status, version, records } of rowsOf<Row>(client, sql)) {
    const ended = status === 'settled' || status === 'void';
    findings.expect(
      'ended',
      ended && records === 1,
      () => `Round ${id} is ${status}, with ${records} records.`,
    );
    const least = history.tableVersions.get(id) ?? 0;
    findings.expect(
      'limits',
      version >= least,
      () => `Round ${id} opened under version ${version} of its table, not ${least}.`,
    );
  }
}
