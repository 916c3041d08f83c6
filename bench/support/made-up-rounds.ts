/**
 * Writes settled rounds straight into the database, for totals that would take too long to play. They have all that
 * reports read: a row, ledger entries and a record. Nothing else is true of them, so they neither replay nor reconcile.
 *
 * `rounds` is a statement for their `table_id`, `player_id`, `at`, `staked` and `returned`. Without a player, a round has no entries.
 */
export function madeUpRounds(rounds: string): string {
  return `
    WITH made AS MATERIALIZED (
      SELECT 'rnd_' || lpad(nextval('records_id_seq')::text, 17, '0') AS id, r.*, t.operator_id, t.version, t.currency
      FROM (${rounds}) r JOIN tables t ON t.id = r.table_id ORDER BY r.at
    ), played AS (
      INSERT INTO rounds (id, operator_id, table_id, table_version, game_id, status, created_at, finished_at,
        first_version, last_version, wagered, staked, returned)
      SELECT id, operator_id, table_id, version, 'gam_none', 'settled', at - interval '20 seconds', at, 1, 1, staked, staked, returned
      FROM made
    ), paid AS (
      INSERT INTO ledger_entries (at, amount, balance_after, operator_id, player_id, currency, type, round_id)
      SELECT at, amount, 0, operator_id, player_id, currency, type, id
      FROM made, LATERAL (VALUES ('stake', -staked), ('payout', returned)) AS entry (type, amount) WHERE amount <> 0 AND player_id IS NOT NULL
    )
    INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
    SELECT operator_id, 'round_finished', id, sha256(id::bytea), '', json_build_object('at', at) FROM made`;
}
