import type { Transaction } from '../../platform/database/database';
import type { Player } from '../../players/player.entity';
import type { Table } from '../../tables/tables.entities';
import type { PlayRequest, PlayResult } from '../games.service';
import type { Enquiry } from './enquiry';

/** A session that is being opened or renewed. */
export interface Account {
  sessionId: string;
  player: Pick<Player, 'id' | 'externalId'>;
  table: Table;
  /** A new one. */
  walletToken?: string;
  /** Whether it has a bet in an open round. */
  playing: boolean;
}

/** Where a table's money comes from. */
export interface Funding {
  /** Makes the session ready to stake, and its balance true. Its row has been written in `tx`. */
  open(tx: Transaction, account: Account, enquiry: Enquiry): Promise<void>;
  /** Plays a command, and takes what it stakes. */
  play(request: PlayRequest): Promise<PlayResult>;
}
