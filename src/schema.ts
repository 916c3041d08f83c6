import { CONCURRENT_INDEXES, MIGRATIONS } from '../migrations';
import * as access from './access/access.entities';
import { ErasedId } from './erasure/erased-id.entity';
import { Webhook, WebhookRetry } from './feed/webhooks/webhooks.entities';
import { OperatorBalance, OperatorWallet, WalletTransaction } from './funding/funding.entities';
import * as games from './games/games.entities';
import { Heartbeat, LargeWinWatch } from './monitoring/monitoring.entities';
import { GivenHint } from './odds/given-hint.entity';
import { TimeZoneChange } from './operators/time-zone-change.entity';
import * as history from './platform/database/history.entities';
import type { DatabaseSchema } from './platform/database/open-database';
import { OperationalEvent } from './platform/events/operational-event.entity';
import { IdempotencyRecord } from './platform/idempotency/idempotency-record.entity';
import { StoredKey } from './platform/keyring/stored-key.entity';
import { PlayerReason } from './players/player-history';
import { Player } from './players/player.entity';
import * as protection from './protection/protection.entities';
import { CarriedUsage } from './protection/carried-usage';
import * as records from './records/records.entities';
import * as rollups from './rollups/rollups.entities';
import { PlayerStretch, PlayerWatch, ReviewProgress } from './surveillance/surveillance.entities';
import { Currency, Table, TableVersion } from './tables/tables.entities';
import { Adjustment, LedgerEntry, Transfer, Wallet } from './wallets/wallets.entities';

export const SCHEMA: DatabaseSchema = {
  migrations: MIGRATIONS,
  indexes: CONCURRENT_INDEXES,
  entities: [
    TimeZoneChange,
    GivenHint,
    ...[StoredKey, IdempotencyRecord, Currency, Table, TableVersion, Player, Wallet, Transfer, LedgerEntry],
    ...[ErasedId, CarriedUsage, Adjustment, PlayerReason],
    ...[ReviewProgress, PlayerWatch, PlayerStretch],
    ...[OperatorWallet, OperatorBalance, WalletTransaction],
    ...[Webhook, WebhookRetry],
    ...[OperationalEvent, LargeWinWatch, Heartbeat],
    ...[history, access, protection, records, games, rollups].flatMap((entities) =>
      Object.values<new () => object>(entities),
    ),
  ],
};
