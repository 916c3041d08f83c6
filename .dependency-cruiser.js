/** Each folder of src imports only from itself and from those before it. */
const LAYERS = [
  'core',
  'platform',
  'access',
  'health',
  'records',
  'keys',
  'operators',
  'tables',
  'players',
  'protection',
  'wallets',
  'funding',
  'games',
  'sessions',
  'lobby',
  'rounds',
  'streams',
  'erasure',
  'feed',
  'monitoring',
  'rollups',
  'rotation',
  'audit',
  'reports',
  'odds',
  'surveillance',
  'pages',
  'watch',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    ...LAYERS.map((layer, index) =>
      forbid(
        `layer-${layer}`,
        { path: anyOf([layer]) },
        { path: '^src/', pathNot: anyOf(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'every-folder-is-a-layer',
      { path: '^src/[^/]+/', pathNot: anyOf([...LAYERS, 'cli', 'client']) },
      {},
    ),
    forbid(
      'the-client-loads-no-server-code',
      { path: '^src/client/' },
      {
        pathNot: '^(src/(client/|core/engine/|core/shapes)|node_modules/(openapi-fetch|eventsource-parser)/)',
      },
    ),
    // It runs on the auditor's machine.
    forbid(
      'watch-loads-no-server-code',
      { path: '^src/watch/' },
      { path: '^src/', pathNot: '^src/(watch/|core/|platform/(cryptography|outbound/failures)\\.)' },
    ),
    forbid('nothing-imports-the-cli', { pathNot: '^src/cli/' }, { path: '^src/cli/' }),
    // The core runs in a browser too, and these libraries do.
    forbid('pure-core', { path: '^src/core/' }, { pathNot: '^(src/core|node_modules/@noble)/' }),
    // So that moves can be decided, and tested, in memory.
    forbid(
      'play-knows-no-storage',
      { path: '^src/games/play/' },
      {
        pathNot:
          '^(src/games/play/|src/core/(?!formats/packing)|src/platform/(problems/problem|cryptography|ids)\\.|src/players/player-problems|src/protection/protection-problems)',
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'play-knows-no-stored-types',
      { path: '^src/games/play/' },
      { path: '^src/(games/store/|core/formats/packing)' },
    ),
    forbid('no-tools-in-the-product', {}, { path: '^(test|bench|web|scripts)/' }),
    forbid(
      'no-dev-dependencies',
      {},
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    exclude: '[.-]spec\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['node', 'require', 'import', 'default'],
    },
  },
};
