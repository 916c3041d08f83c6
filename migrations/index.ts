import { Accounts1766620800000 } from './1766620800000-accounts';
import { Ledger1766620800001 } from './1766620800001-ledger';
import { Records1766620800002 } from './1766620800002-records';
import { Games1766620800003 } from './1766620800003-games';
import { CommitMoves1766620800004 } from './1766620800004-commit-moves';

export const MIGRATIONS = [
  Accounts1766620800000,
  Ledger1766620800001,
  Records1766620800002,
  Games1766620800003,
  CommitMoves1766620800004,
];
