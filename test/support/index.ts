export { Instance } from '../../bench/support/instance';
export { waitFor } from '../../bench/support/processes';
export { App, useCasino, useTwin } from './app';
export { callsOf } from './calls';
export { Casino } from './casino';
export { bodyOf, invalid, keyed, refused } from './client';
export {
  ADMIN_KEY,
  emptyDatabase,
  newDatabase,
  newEmbeddedDatabase,
  scratchFolder,
  TEST_SETTINGS,
} from './database';
export { chromiumPath, describeInBrowser, describeOnServer, describeWith, programPath } from './needs';
export { OwnWallet, useOwnWallet } from './own-wallet';
export { inBothOrders, winnerOf } from './races';
export { Seat } from './seat';
export { useInstances } from './instances';
export { Stream } from './stream';
