import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Commits the moves of several games in one round trip; src/games/commit.ts makes its arguments.
 * It is a function so that its plans can be pinned to index lookups: a prepared statement that was
 * planned while the tables were small would go on scanning them as they grow.
 */
export class CommitMoves1766620800004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION commit_moves(
        checks json, purses json, new_moves json, new_entries json, new_rounds json, new_bets json, new_records json,
        OUT accepted integer[], OUT balances bigint[]
      ) LANGUAGE plpgsql
      SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
      SET enable_memoize = off SET plan_cache_mode = force_generic_plan SET jit = off
      AS $$
      DECLARE
        uncovered integer[];
      BEGIN
        -- Each row names its move by n. A move is accepted if all that it was decided on still holds.
        -- Locked rows are skipped, not waited for, so that no game holds up another.
        SELECT coalesce(array_agg(c.n), '{}') INTO accepted
        FROM json_to_recordset(checks)
          AS c (n integer, game_id text, version bigint, on_time boolean, table_version integer, key_hash uuid)
        WHERE (
          SELECT true FROM games g
          WHERE g.id = c.game_id AND g.version = c.version
            AND (NOT c.on_time OR g.due_at > clock_timestamp())
            AND (c.table_version IS NULL OR c.table_version = (SELECT version FROM tables WHERE id = g.table_id))
            AND (SELECT true FROM idempotency_records WHERE key_hash = c.key_hash) IS NULL
          FOR NO KEY UPDATE SKIP LOCKED
        );

        -- A wallet must cover the move's stakes by itself, before any return.
        WITH purse AS MATERIALIZED (
          SELECT p.n, p.purse, p.stakes, CASE
            WHEN p.n <> ALL (accepted) THEN NULL
            WHEN p.entries = 0 THEN (SELECT balance FROM wallets WHERE player_id = p.player_id AND currency = p.currency)
            ELSE (SELECT balance FROM wallets WHERE player_id = p.player_id AND currency = p.currency FOR NO KEY UPDATE SKIP LOCKED)
          END AS balance
          FROM json_to_recordset(purses)
            AS p (n integer, purse integer, player_id text, currency text, stakes bigint, entries integer)
        )
        SELECT array_agg(balance ORDER BY purse), array_agg(n) FILTER (WHERE balance IS NULL OR balance < stakes)
        INTO balances, uncovered FROM purse;
        IF uncovered IS NOT NULL THEN
          accepted := ARRAY (SELECT n FROM unnest(accepted) AS n WHERE n <> ALL (uncovered));
        END IF;

        WITH m AS MATERIALIZED (
          SELECT * FROM json_to_recordset(new_moves) AS m (
            n integer, game_id text, operator_id text, version bigint, at timestamptz, due_at timestamptz,
            open_round_id text, state json, round_id text, first_seq integer, events json, seats json,
            key_hash uuid, request_hash uuid, answer text, purse integer, net bigint
          ) WHERE n = ANY (accepted)
        ), logged AS (
          INSERT INTO moves (game_id, version, operator_id, at, round_id, first_seq, events, seats)
          SELECT game_id, version, operator_id, at, round_id, first_seq, events, seats
          FROM m WHERE events IS NOT NULL OR seats IS NOT NULL
        ), remembered AS (
          INSERT INTO idempotency_records (key_hash, request_hash, operator_id, created_at, answer, balance)
          SELECT key_hash, request_hash, operator_id, at, answer, balances[purse] + net FROM m WHERE key_hash IS NOT NULL
        )
        UPDATE games g
        SET version = m.version, state = m.state, round_id = m.open_round_id, due_at = m.due_at,
          wake_at = CASE WHEN m.due_at IS NOT NULL THEN least(g.wake_at, m.due_at) END
        FROM m WHERE g.id = m.game_id;

        IF new_entries IS NOT NULL THEN
          WITH paid AS (
            UPDATE wallets w SET balance = w.balance + p.net, entry_count = w.entry_count + p.entries
            FROM json_to_recordset(purses) AS p (n integer, player_id text, currency text, net bigint, entries integer)
            WHERE p.entries > 0 AND p.n = ANY (accepted) AND w.player_id = p.player_id AND w.currency = p.currency
          )
          INSERT INTO ledger_entries (operator_id, player_id, currency, at, type, amount, balance_after, round_id, bet_id)
          SELECT operator_id, player_id, currency, at, type, amount, balances[purse] + net_so_far, round_id, bet_id
          FROM json_to_recordset(new_entries) AS e (
            n integer, operator_id text, player_id text, currency text, at timestamptz, type text, amount bigint,
            purse integer, net_so_far bigint, round_id text, bet_id text
          ) WHERE n = ANY (accepted);
        END IF;

        IF new_rounds IS NOT NULL THEN
          WITH r AS MATERIALIZED (
            SELECT * FROM json_to_recordset(new_rounds) AS r (
              n integer, opened boolean, id text, operator_id text, table_id text, table_version integer, game_id text,
              version bigint, created_at timestamptz, finished_at timestamptz, last_version bigint, status text,
              wagered bigint, staked bigint, returned bigint, void_key_id text, void_reason text
            ) WHERE n = ANY (accepted)
          ), opened AS (
            INSERT INTO rounds (id, operator_id, table_id, table_version, game_id, first_version, last_version,
              created_at, finished_at, status, wagered, staked, returned)
            SELECT id, operator_id, table_id, table_version, game_id, version, last_version,
              created_at, finished_at, status, wagered, staked, returned
            FROM r WHERE opened
          ), voided AS (
            INSERT INTO round_voids (round_id, operator_id, key_id, reason)
            SELECT id, operator_id, void_key_id, void_reason FROM r WHERE status = 'void'
          )
          UPDATE rounds
          SET status = r.status, finished_at = r.finished_at, last_version = r.last_version,
            wagered = r.wagered, staked = r.staked, returned = r.returned
          FROM r WHERE NOT r.opened AND rounds.id = r.id;
        END IF;

        IF new_bets IS NOT NULL THEN
          WITH b AS MATERIALIZED (
            SELECT * FROM json_to_recordset(new_bets) AS b (
              n integer, withdrawn boolean, id text, round_id text, round_created_at timestamptz, operator_id text,
              player_id text, session_id text, box smallint, behind boolean, amount bigint
            ) WHERE n = ANY (accepted)
          ), placed AS (
            INSERT INTO bets (id, round_id, round_created_at, operator_id, player_id, session_id, box, behind, amount, withdrawn)
            SELECT id, round_id, round_created_at, operator_id, player_id, session_id, box, behind, amount, false
            FROM b WHERE NOT withdrawn
          )
          UPDATE bets SET withdrawn = true FROM b WHERE b.withdrawn AND bets.round_id = b.round_id AND bets.id = b.id;
        END IF;

        IF new_records IS NOT NULL THEN
          INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
          SELECT "operatorId", type, "subjectId", decode(hash, 'base64'), decode(signature, 'base64'), body
          FROM json_to_recordset(new_records)
            AS r (n integer, "operatorId" text, type text, "subjectId" text, hash text, signature text, body text)
          WHERE n = ANY (accepted);
        END IF;
      END $$;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION commit_moves');
  }
}
