import type { MigrationInterface, QueryRunner } from 'typeorm';

/** As in apply_moves, and for the same reason. */
const INDEX_PLANS = `
  SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
  SET enable_memoize = off SET plan_cache_mode = force_generic_plan SET jit = off`;

/** The life of a call to an operator's wallet. Each function serves many players in one round trip. */
export class WalletCalls1766620800019 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The wallet's last word, or a newer one that is given here, plus what is on its way to the wallet.
      CREATE FUNCTION operator_balance(operator text, player text, code text, heard bigint DEFAULT NULL) RETURNS bigint
      LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
      BEGIN
        RETURN coalesce(heard, (
          SELECT balance FROM operator_balances
          WHERE operator_id = operator COLLATE "C" AND player_id = player COLLATE "C" AND currency = code COLLATE "C"
        )) + (
          SELECT coalesce(sum(CASE type WHEN 'credit' THEN amount ELSE refunded END), 0) FROM wallet_transactions
          WHERE operator_id = operator COLLATE "C" AND player_id = player COLLATE "C" AND status = 'pending'
            AND currency = code COLLATE "C"
        );
      END $$;

      -- StoredCall in src/funding/wallet-client.ts.
      CREATE FUNCTION wallet_call(t wallet_transactions) RETURNS json LANGUAGE plpgsql STABLE AS $$
      BEGIN
        RETURN json_build_object(
          'id', t.id, 'type', t.type, 'operatorId', t.operator_id, 'playerId', t.player_id, 'sessionId', t.session_id,
          'tableId', t.table_id, 'roundId', t.round_id, 'currency', t.currency, 'amount', t.amount, 'reason', t.reason,
          'debitId', t.debit_id, 'roundClosed', t.round_closed, 'attempts', t.attempts,
          'sealedWalletToken', t.sealed_wallet_token,
          'externalId', (SELECT external_id FROM players WHERE id = t.player_id),
          'wallet', (
            SELECT json_build_object('url', url, 'timeoutMs', timeout_ms, 'secrets', secrets)
            FROM operator_wallets WHERE operator_id = t.operator_id));
      END $$;

      CREATE TYPE new_call_row AS (
        n integer, operator_id text, id text, type text, at timestamptz, player_id text, session_id text, table_id text,
        round_id text, currency text, amount bigint, refunded bigint, reason text, debit_id text, round_closed boolean
      );
      CREATE TYPE ended_debit_row AS (
        n integer, operator_id text, id text, at timestamptz, status text, balance bigint, error text
      );

      -- A part of apply_moves. It gives the new debits, for their instance to send. A rollback has its debit's token.
      CREATE FUNCTION apply_wallet_calls(reasons text[], new_calls json, ended_debits json, OUT debits json)
      LANGUAGE plpgsql AS $$
      BEGIN
        IF new_calls IS NOT NULL THEN
          WITH begun AS (
            INSERT INTO wallet_transactions AS t (operator_id, id, type, status, created_at, due_at, attempts, player_id,
              session_id, table_id, round_id, currency, amount, refunded, reason, debit_id, round_closed, sealed_wallet_token)
            SELECT operator_id, id, type, 'pending', at, CASE WHEN type <> 'debit' THEN at END, (type = 'debit')::integer,
              player_id, session_id, table_id, round_id, currency, amount, refunded, reason, debit_id, round_closed,
              CASE type
                WHEN 'rollback' THEN (
                  SELECT sealed_wallet_token FROM wallet_transactions WHERE operator_id = c.operator_id AND id = c.debit_id)
                ELSE (SELECT sealed_wallet_token FROM sessions WHERE id = c.session_id)
              END
            FROM json_populate_recordset(NULL::new_call_row, new_calls) AS c WHERE reasons[n] IS NULL
            RETURNING id, CASE type WHEN 'debit' THEN wallet_call(t) END AS call
          )
          SELECT json_object_agg(id, call) INTO debits FROM begun WHERE call IS NOT NULL;
        END IF;

        IF ended_debits IS NOT NULL THEN
          WITH ended AS (
            UPDATE wallet_transactions t
            SET status = e.status, balance = e.balance, last_error = e.error, sealed_wallet_token = NULL
            FROM json_populate_recordset(NULL::ended_debit_row, ended_debits) AS e
            WHERE reasons[e.n] IS NULL AND t.operator_id = e.operator_id AND t.id = e.id
            RETURNING t.operator_id, t.player_id, t.currency, t.balance, e.at
          )
          UPDATE operator_balances b SET balance = e.balance, heard_at = e.at FROM ended e
          WHERE e.balance IS NOT NULL AND b.operator_id = e.operator_id AND b.player_id = e.player_id AND b.currency = e.currency;
        END IF;
      END $$;

      -- id is the call that was just sent, if any. It has a balance if the wallet has confirmed it, and else an error.
      CREATE TYPE outbox_step AS (
        n integer, operator_id text, player_id text, take text, id text, balance bigint, error text, due_at timestamptz
      );

      -- Notes how calls went, and leases each player's next. It gives a row for each step, in their order.
      CREATE FUNCTION step_outbox(writer json, steps json) RETURNS TABLE (call json, pending boolean)
      LANGUAGE plpgsql ${INDEX_PLANS} AS $$
      DECLARE
        time_now timestamptz;
        halted boolean := play_is_halted();
      BEGIN
        PERFORM set_config('pitboss.version', writer ->> 'version', true);
        time_now := begin_write(writer);

        -- A call that was held or closed while it was on its way is confirmed all the same, since the wallet has it.
        WITH sent AS (
          UPDATE wallet_transactions t
          SET status = CASE WHEN s.balance IS NULL THEN t.status ELSE 'confirmed' END,
            sealed_wallet_token = CASE WHEN s.balance IS NULL THEN t.sealed_wallet_token END,
            balance = s.balance, last_error = coalesce(s.error, t.last_error), due_at = s.due_at, leased_until = NULL
          FROM json_populate_recordset(NULL::outbox_step, steps) AS s
          WHERE t.operator_id = s.operator_id AND t.id = s.id AND t.status <> 'confirmed'
          RETURNING t.operator_id, t.player_id, t.currency, t.balance
        )
        UPDATE operator_balances b SET balance = s.balance, heard_at = time_now FROM sent s
        WHERE s.balance IS NOT NULL AND b.operator_id = s.operator_id AND b.player_id = s.player_id AND b.currency = s.currency;

        -- One call at a time for a player, so that the last answer has the last balance. A round's closing credit is its last.
        RETURN QUERY WITH wanted AS MATERIALIZED (
          SELECT s.n, s.operator_id, p.* FROM json_populate_recordset(NULL::outbox_step, steps) AS s, LATERAL (
            SELECT count(*) > 0 AS pending, bool_or(t.leased_until > time_now) AS leased,
              (array_agg(t.id ORDER BY t.due_at) FILTER (
                WHERE t.type <> 'debit' AND (s.take = 'any' OR s.take = 'due' AND t.due_at <= time_now + interval '100 ms')
                  AND NOT (t.round_closed AND t.credits_of_round > 1)))[1] AS id
            FROM (
              SELECT *, count(*) FILTER (WHERE type = 'credit') OVER (PARTITION BY round_id) AS credits_of_round
              FROM wallet_transactions WHERE operator_id = s.operator_id AND player_id = s.player_id AND status = 'pending'
            ) AS t
          ) AS p
        ), taken AS MATERIALIZED (
          -- Another instance may have been quicker. The || keeps the plan on the primary key.
          SELECT w.n, w.operator_id, w.id FROM wanted w, LATERAL (
            SELECT FROM wallet_transactions
            WHERE operator_id = w.operator_id AND id = w.id AND status || '' = 'pending'
              AND (leased_until > time_now) IS NOT TRUE
            FOR NO KEY UPDATE SKIP LOCKED
          ) AS locked
          WHERE NOT halted AND w.leased IS NOT TRUE
        ), leased AS (
          UPDATE wallet_transactions t SET attempts = t.attempts + 1, leased_until = time_now + interval '1 ms' * (
            SELECT timeout_ms + 2000 FROM operator_wallets WHERE operator_id = t.operator_id)
          FROM taken w WHERE t.operator_id = w.operator_id AND t.id = w.id
          RETURNING w.n, wallet_call(t) AS call
        )
        SELECT (SELECT l.call FROM leased l WHERE l.n = w.n), w.pending FROM wanted w ORDER BY w.n;
      END $$;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION step_outbox, apply_wallet_calls, wallet_call, operator_balance;
      DROP TYPE outbox_step, ended_debit_row, new_call_row;
    `);
  }
}
