import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Commits the moves of several games in one round trip, and says why it turned any of them down.
 * src/games/store/commit-rows.ts makes its arguments. commit_moves stays, for instances of the first release.
 *
 * It is a function so that its plans can be pinned to index lookups: a prepared statement that was
 * planned while the tables were small would go on scanning them as they grow.
 */
export class ApplyMoves1766620800020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Each row names its move by n, from 1.
    await runner.query(`
      CREATE TYPE check_row AS (
        n integer, operator_id text, game_id text, version bigint, nonce bigint, at timestamptz, table_version integer,
        table_at timestamptz, token_hash text, key_hash uuid, least_version integer, player_id text,
        limits_version integer, debtor_id text
      );
      CREATE TYPE move_row AS (
        n integer, operator_id text, game_id text, version bigint, nonce bigint, at timestamptz, due_at timestamptz,
        open_round_id text, state json, round_id text, first_seq integer, events json, seats json, key_hash uuid, request_hash uuid,
        answer text, wallet integer, net bigint
      );
      CREATE TYPE wallet_row AS (
        n integer, wallet integer, operator_id text, player_id text, currency text, stakes bigint, net bigint, entries integer,
        most_balance bigint, at_operator boolean, heard bigint
      );
      CREATE TYPE entry_row AS (
        n integer, wallet integer, operator_id text, player_id text, currency text, at timestamptz, type text,
        amount bigint, net_so_far bigint, round_id text, bet_id text
      );
      CREATE TYPE round_row AS (
        n integer, opened boolean, operator_id text, id text, table_id text, table_version integer, game_id text,
        version bigint, created_at timestamptz, finished_at timestamptz, last_version bigint, status text,
        wagered bigint, staked bigint, returned bigint, void_key_id text, void_reason text
      );
      CREATE TYPE bet_row AS (
        n integer, withdrawn boolean, operator_id text, round_id text, id text, round_created_at timestamptz,
        player_id text, session_id text, box smallint, behind boolean, amount bigint
      );
      CREATE TYPE side_bet_row AS (
        n integer, operator_id text, round_id text, round_created_at timestamptz, kind text, bets integer, staked bigint,
        returned bigint
      );
      CREATE TYPE record_row AS (
        n integer, operator_id text, type text, subject_id text, hash text, signature text, body text
      );

      CREATE FUNCTION apply_moves(
        writer json, checks json, new_moves json, wallet_changes json, new_entries json, new_rounds json,
        new_bets json, new_records json, new_calls json, ended_debits json, new_side_bets json DEFAULT NULL,
        OUT reasons text[], OUT balances bigint[], OUT debits json
      ) LANGUAGE plpgsql
      SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
      SET enable_memoize = off SET plan_cache_mode = force_generic_plan SET jit = off
      AS $$
      DECLARE
        -- Null in a transaction, whose moves are decided under their game's lock.
        time_now timestamptz;
        busy integer[];
        short integer[];
        rich integer[];
      BEGIN
        IF writer IS NOT NULL THEN
          -- A row that is locked elsewhere fails the statement soon, and then holds up only its own move.
          PERFORM set_config('pitboss.version', writer ->> 'version', true), set_config('lock_timeout', '50ms', true);
          time_now := begin_write(writer);
        END IF;

        -- reasons[n] stays null if all that move n was decided on still holds.
        -- Locked rows are skipped, not waited for, so that no game holds up another.
        -- The table is found by its id alone: with the operator, the plan would scan all of that operator's tables.
        SELECT array_agg(CASE
          WHEN g.version IS NULL THEN 'game_locked'
          WHEN g.version <> c.version OR g.nonce <> c.nonce THEN 'game_changed'
          WHEN time_now IS NOT NULL AND (g.due_at > time_now) IS NOT TRUE THEN 'deadline_passed'
          WHEN c.at < time_now - interval '10 seconds' THEN 'date_passed'
          WHEN c.table_version IS NOT NULL AND (
            SELECT version = c.table_version AND updated_at = c.table_at FROM tables WHERE id = g.table_id
          ) IS NOT TRUE THEN 'table_changed'
          WHEN c.table_version IS NOT NULL AND (
            SELECT play <> 'open' FROM operators WHERE id = c.operator_id) THEN 'play_stopped'
          WHEN c.limits_version IS NOT NULL AND c.limits_version <> limits_version(c.operator_id, c.player_id) THEN 'limits_changed'
          WHEN c.token_hash IS NOT NULL AND (
            SELECT true FROM session_tokens WHERE operator_id = c.operator_id AND secret_hash = decode(c.token_hash, 'hex')
          ) IS NULL THEN 'token_unknown'
          WHEN (SELECT true FROM idempotency_records WHERE operator_id = c.operator_id AND key_hash = c.key_hash) THEN 'key_used'
          WHEN c.least_version > 1 AND c.least_version > (
            SELECT least_version FROM operators WHERE id = c.operator_id) THEN 'version_unclaimed'
          WHEN c.debtor_id IS NOT NULL AND (
            SELECT true FROM wallet_transactions
            WHERE operator_id = c.operator_id AND player_id = c.debtor_id AND status = 'pending' LIMIT 1
          ) THEN 'wallet_behind'
        END ORDER BY c.n) INTO reasons
        FROM json_populate_recordset(NULL::check_row, checks) AS c LEFT JOIN LATERAL (
          SELECT version, nonce, due_at, table_id FROM games WHERE operator_id = c.operator_id AND id = c.game_id
          FOR NO KEY UPDATE SKIP LOCKED
        ) AS g ON true;

        -- A wallet must cover the move's stakes by itself, before any return.
        WITH w AS MATERIALIZED (
          SELECT c.n, c.wallet, c.stakes, c.most_balance, CASE
            WHEN reasons[c.n] IS NOT NULL THEN 0
            WHEN c.at_operator THEN operator_balance(c.operator_id, c.player_id, c.currency, c.heard)
            WHEN c.entries = 0 THEN (
              SELECT balance FROM wallets WHERE operator_id = c.operator_id AND player_id = c.player_id AND currency = c.currency)
            ELSE (
              SELECT balance FROM wallets WHERE operator_id = c.operator_id AND player_id = c.player_id AND currency = c.currency
              FOR NO KEY UPDATE SKIP LOCKED)
          END AS balance
          FROM json_populate_recordset(NULL::wallet_row, wallet_changes) AS c
        )
        SELECT array_agg(balance ORDER BY wallet), array_agg(n) FILTER (WHERE balance IS NULL),
          array_agg(n) FILTER (WHERE balance < stakes), array_agg(n) FILTER (WHERE balance > most_balance)
        INTO balances, busy, short, rich FROM w;
        IF busy IS NOT NULL OR short IS NOT NULL OR rich IS NOT NULL THEN
          FOR n IN 1 .. cardinality(reasons) LOOP
            reasons[n] := coalesce(reasons[n], CASE
              WHEN n = ANY (busy) THEN 'wallet_locked'
              WHEN n = ANY (short) THEN 'insufficient_funds'
              WHEN n = ANY (rich) THEN 'wallet_too_large'
            END);
          END LOOP;
        END IF;

        WITH m AS MATERIALIZED (
          SELECT * FROM json_populate_recordset(NULL::move_row, new_moves) WHERE reasons[n] IS NULL
        ), logged AS (
          INSERT INTO moves (game_id, version, operator_id, at, round_id, first_seq, events, seats)
          SELECT game_id, version, operator_id, at, round_id, first_seq, events, seats
          FROM m WHERE events IS NOT NULL OR seats IS NOT NULL
        ), remembered AS (
          INSERT INTO idempotency_records (key_hash, request_hash, operator_id, created_at, answer, balance)
          SELECT key_hash, request_hash, operator_id, at, answer, balances[wallet] + net FROM m WHERE answer IS NOT NULL
        )
        UPDATE games g
        SET version = m.version, nonce = m.nonce, state = m.state, round_id = m.open_round_id, due_at = m.due_at,
          wake_at = CASE WHEN m.due_at IS NOT NULL THEN least(g.wake_at, m.due_at) END
        FROM m WHERE g.operator_id = m.operator_id AND g.id = m.game_id;

        IF new_entries IS NOT NULL THEN
          WITH paid AS (
            UPDATE wallets w SET balance = w.balance + c.net, entry_count = w.entry_count + c.entries
            FROM json_populate_recordset(NULL::wallet_row, wallet_changes) AS c
            WHERE c.entries > 0 AND reasons[c.n] IS NULL
              AND w.operator_id = c.operator_id AND w.player_id = c.player_id AND w.currency = c.currency
          )
          INSERT INTO ledger_entries (operator_id, player_id, currency, at, type, amount, balance_after, round_id, bet_id)
          SELECT operator_id, player_id, currency, at, type, amount, balances[wallet] + net_so_far, round_id, bet_id
          FROM json_populate_recordset(NULL::entry_row, new_entries) WHERE reasons[n] IS NULL;
        END IF;

        IF new_calls IS NOT NULL OR ended_debits IS NOT NULL THEN
          debits := apply_wallet_calls(reasons, new_calls, ended_debits);
        END IF;

        IF new_rounds IS NOT NULL THEN
          WITH r AS MATERIALIZED (
            SELECT * FROM json_populate_recordset(NULL::round_row, new_rounds) WHERE reasons[n] IS NULL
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
          -- With created_at, the index that starts with the operator finds one row, as the primary key does.
          UPDATE rounds
          SET status = r.status, finished_at = r.finished_at, last_version = r.last_version,
            wagered = r.wagered, staked = r.staked, returned = r.returned
          FROM r WHERE NOT r.opened AND rounds.operator_id = r.operator_id AND rounds.created_at = r.created_at AND rounds.id = r.id;
        END IF;

        IF new_bets IS NOT NULL THEN
          WITH b AS MATERIALIZED (
            SELECT * FROM json_populate_recordset(NULL::bet_row, new_bets) WHERE reasons[n] IS NULL
          ), placed AS (
            INSERT INTO bets (id, round_id, round_created_at, operator_id, player_id, session_id, box, behind, amount, withdrawn)
            SELECT id, round_id, round_created_at, operator_id, player_id, session_id, box, behind, amount, false
            FROM b WHERE NOT withdrawn
          )
          UPDATE bets SET withdrawn = true
          FROM b WHERE b.withdrawn AND bets.operator_id = b.operator_id AND bets.round_id = b.round_id AND bets.id = b.id;
        END IF;

        IF new_side_bets IS NOT NULL THEN
          INSERT INTO round_side_bets (operator_id, round_id, kind, bets, staked, returned, table_id, table_version, status, finished_at)
          SELECT s.operator_id, s.round_id, s.kind, s.bets, s.staked, s.returned, r.table_id, r.table_version, r.status, r.finished_at
          FROM json_populate_recordset(NULL::side_bet_row, new_side_bets) AS s
          JOIN rounds r ON r.operator_id = s.operator_id AND r.created_at = s.round_created_at AND r.id = s.round_id
          WHERE reasons[s.n] IS NULL;
        END IF;

        IF new_records IS NOT NULL THEN
          INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
          SELECT operator_id, type, subject_id, decode(hash, 'base64'), decode(signature, 'base64'), body
          FROM json_populate_recordset(NULL::record_row, new_records) WHERE reasons[n] IS NULL;
        END IF;
      END $$;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION apply_moves;
      DROP TYPE check_row, move_row, wallet_row, entry_row, round_row, bet_row, side_bet_row, record_row;
    `);
  }
}
