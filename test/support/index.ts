export { Instance } from '../../bench/support/instance';
export { waitFor } from '../../bench/support/processes';
export { App, useCasino, useTwin } from './app';
export { Casino } from './casino';
export { bodyOf, Client, invalid, refused } from './client';
export { ADMIN_KEY, newDatabase, newEmbeddedDatabase, scratchFolder, TEST_SETTINGS } from './database';
export { chromiumPath, describeInBrowser, describeOnServer, describeWith } from './needs';
export { Seat } from './seat';
