import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * The rows that a move writes have no foreign keys: each would cost a lookup and a row lock on every
 * move, only commit_moves writes them, and nothing that they point to is ever deleted.
 */
export class Games1766620800003 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- due_at is the next deadline. wake_at is never later, and moves seldom, so that most moves touch no index.
      CREATE TABLE games (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL CONSTRAINT games_table REFERENCES tables,
        version bigint NOT NULL,
        due_at timestamptz(3),
        wake_at timestamptz(3),
        round_id text COLLATE "C",
        state json NOT NULL
      ) WITH (fillfactor = 50);
      CREATE INDEX games_by_wake_time ON games (wake_at) WHERE wake_at IS NOT NULL;

      -- While a session is open, staked and returned are counted in its game's state.
      CREATE TABLE sessions (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL CONSTRAINT sessions_player REFERENCES players,
        table_id text COLLATE "C" NOT NULL,
        game_id text COLLATE "C" NOT NULL CONSTRAINT sessions_game REFERENCES games,
        key_id text COLLATE "C" NOT NULL,
        box integer,
        token_generation integer NOT NULL,
        first_version bigint NOT NULL,
        last_version bigint,
        staked bigint NOT NULL,
        returned bigint NOT NULL,
        created_at timestamptz(3) NOT NULL,
        ended_at timestamptz(3)
      );
      CREATE UNIQUE INDEX sessions_one_table_at_a_time ON sessions (player_id) WHERE ended_at IS NULL;
      CREATE INDEX sessions_open_by_table ON sessions (table_id) WHERE ended_at IS NULL;
      CREATE INDEX sessions_by_operator ON sessions (operator_id, created_at, id);
      CREATE INDEX sessions_by_player ON sessions (player_id, created_at, id);

      CREATE TABLE session_tokens (
        secret_hash bytea PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        session_id text COLLATE "C" NOT NULL CONSTRAINT session_tokens_session REFERENCES sessions,
        key_id text COLLATE "C" NOT NULL CONSTRAINT session_tokens_key REFERENCES api_keys,
        generation integer NOT NULL,
        stream_only boolean NOT NULL
      );

      -- A round's events are the moves of its game from first_version on. No index holds a column that
      -- changes when it finishes, for the same reason as above. wagered is the sum of the initial bets.
      CREATE TABLE rounds (
        created_at timestamptz(3) NOT NULL,
        finished_at timestamptz(3),
        first_version bigint NOT NULL,
        last_version bigint,
        wagered bigint NOT NULL,
        staked bigint NOT NULL,
        returned bigint NOT NULL,
        table_version integer NOT NULL,
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        game_id text COLLATE "C" NOT NULL,
        status text NOT NULL
      ) WITH (fillfactor = 90);
      CREATE INDEX rounds_by_operator ON rounds (operator_id, created_at, id);
      CREATE INDEX rounds_by_table ON rounds (table_id, created_at);

      CREATE TABLE round_voids (
        round_id text COLLATE "C" PRIMARY KEY CONSTRAINT round_voids_round REFERENCES rounds,
        operator_id text COLLATE "C" NOT NULL,
        key_id text COLLATE "C",
        reason text
      );

      CREATE TABLE bets (
        round_created_at timestamptz(3) NOT NULL,
        amount bigint NOT NULL,
        box smallint NOT NULL,
        behind boolean NOT NULL,
        withdrawn boolean NOT NULL,
        round_id text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        session_id text COLLATE "C" NOT NULL,
        PRIMARY KEY (round_id, id)
      );
      CREATE INDEX bets_by_player ON bets (player_id, round_created_at);

      -- One row for each commit of a game. Each event is an array: its type, then its fields in a fixed order.
      CREATE TABLE moves (
        version bigint NOT NULL,
        at timestamptz(3) NOT NULL,
        first_seq integer,
        game_id text COLLATE "C" NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        round_id text COLLATE "C",
        events json,
        seats json,
        PRIMARY KEY (game_id, version)
      );
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON moves
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

      CREATE VIEW round_events AS
        SELECT r.operator_id, r.id AS round_id, m.first_seq + e.n::integer - 1 AS seq, m.at,
          e.event ->> 0 AS type, e.event
        FROM rounds r
        JOIN moves m ON m.game_id = r.game_id AND m.round_id = r.id
          AND m.version BETWEEN r.first_version AND coalesce(r.last_version, 9223372036854775807),
        LATERAL json_array_elements(m.events) WITH ORDINALITY AS e (event, n);

      -- card is null for as long as it lies face down.
      CREATE VIEW dealt_cards AS
        SELECT operator_id, round_id, row_number() OVER (PARTITION BY operator_id, round_id ORDER BY seq) AS deal_order,
          seq, at, event ->> 1 AS dealt_to, (event ->> 2)::integer AS box, (event ->> 3)::integer AS hand,
          (event ->> 4)::integer AS shoe_position, card
        FROM (
          SELECT *, max(event ->> CASE type WHEN 'card_dealt' THEN 5 ELSE 2 END) OVER (
            PARTITION BY operator_id, round_id, event ->> CASE type WHEN 'card_dealt' THEN 4 ELSE 1 END
          ) AS card
          FROM round_events WHERE type IN ('card_dealt', 'card_revealed')
        ) AS cards
        WHERE type = 'card_dealt';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP VIEW dealt_cards, round_events;
      DROP TABLE moves, bets, round_voids, rounds, session_tokens, sessions, games;
    `);
  }
}
