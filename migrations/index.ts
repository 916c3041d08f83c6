import { Accounts1766620800000 } from './1766620800000-accounts';
import { Ledger1766620800001 } from './1766620800001-ledger';
import { Records1766620800002 } from './1766620800002-records';
import { Games1766620800003 } from './1766620800003-games';
import { CommitMoves1766620800004 } from './1766620800004-commit-moves';
import { LeastVersion1766620800005 } from './1766620800005-least-version';
import { History1766620800006 } from './1766620800006-history';
import { Trimmed1766620800007 } from './1766620800007-trimmed';
import { Operator1766620800008 } from './1766620800008-operator';
import { OperatorWallet1766620800009 } from './1766620800009-operator-wallet';
import { Webhooks1766620800010 } from './1766620800010-webhooks';
import { Lobby1766620800011 } from './1766620800011-lobby';
import { Protection1766620800012 } from './1766620800012-protection';
import { Adjustments1766620800013 } from './1766620800013-adjustments';
import { SideBets1766620800014 } from './1766620800014-side-bets';
import { Erasure1766620800015 } from './1766620800015-erasure';
import { KeyExpiry1766620800016 } from './1766620800016-key-expiry';
import { Rollups1766620800017 } from './1766620800017-rollups';
import { Surveillance1766620800018 } from './1766620800018-surveillance';
import { WalletCalls1766620800019 } from './1766620800019-wallet-calls';
import { ApplyMoves1766620800020 } from './1766620800020-apply-moves';
import { KeyRotation1766620800021 } from './1766620800021-key-rotation';
import { OperationalEvents1766620800022 } from './1766620800022-operational-events';
import { TableReasons1766620800023 } from './1766620800023-table-reasons';
import { Hints1766620800024 } from './1766620800024-hints';

export const MIGRATIONS = [
  Accounts1766620800000,
  Ledger1766620800001,
  Records1766620800002,
  Games1766620800003,
  CommitMoves1766620800004,
  LeastVersion1766620800005,
  History1766620800006,
  Trimmed1766620800007,
  Operator1766620800008,
  OperatorWallet1766620800009,
  Webhooks1766620800010,
  Lobby1766620800011,
  Protection1766620800012,
  Adjustments1766620800013,
  SideBets1766620800014,
  Erasure1766620800015,
  KeyExpiry1766620800016,
  Rollups1766620800017,
  Surveillance1766620800018,
  WalletCalls1766620800019,
  ApplyMoves1766620800020,
  KeyRotation1766620800021,
  OperationalEvents1766620800022,
  TableReasons1766620800023,
  Hints1766620800024,
];

/** A new index on a table that may be large goes here, as `name: 'ON table (columns)'`. It is built without blocking play. */
export const CONCURRENT_INDEXES: Record<string, string> = {
  // Only the few identifiers that have white space around them.
  players_by_trimmed_external_id:
    'ON players (operator_id, trimmed(external_id)) WHERE external_id <> trimmed(external_id)',
  transfers_by_trimmed_reference:
    'ON transfers (operator_id, trimmed(reference)) WHERE reference <> trimmed(reference)',
  // Finds who was seated during a past round. A session enters it only when it ends.
  sessions_ended_by_game: 'ON sessions (game_id, last_version) WHERE last_version IS NOT NULL',
  // Every row meets the condition. It keeps the index to the statements that name a key.
  transfers_by_key: 'ON transfers (operator_id, key_id, created_at, id) WHERE key_id IS NOT NULL',
  // Lets the feed find a rare type of event in a long log. Play adds nothing to it.
  records_outside_play: `ON records (operator_id, type) WHERE type NOT IN ('round_finished', 'shoe_committed', 'shoe_retired')`,
};
