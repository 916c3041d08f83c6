/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this file as CommonJS */
const { join, sep } = require('node:path');
const { createScriptTransformer } = require('@jest/transform');
const runInCircus = require('jest-circus/runner').default;

const sourceMaps = new Map();
let transformer;

function loadTypeScript(module, path) {
  const { code, sourceMapPath } = transformer.transform(path, { instrument: false });
  sourceMaps.set(path, sourceMapPath);
  module._compile(code, path);
}

/** Circus, which runs the tests of a file, keeps that file's state in its module and in one global. */
function loadCircusAnew(path) {
  delete require.cache[path];
  delete globalThis[Symbol.for('EVENT_HANDLERS')];
  return require(path);
}

/** Helpers beside a test file may declare hooks and hold state, so each file gets its own copy of them. */
function forgetTestFiles(rootDir) {
  const [tests, support] = [join(rootDir, 'test', sep), join(rootDir, 'test', 'support', sep)];
  for (const path of Object.keys(require.cache))
    if (path.startsWith(tests) && !path.startsWith(support)) delete require.cache[path];
}

/**
 * Runs a test file with Node's own `require`, outside Jest's sandbox. A worker then loads the service and its
 * libraries once. In the sandbox it would load them again for each file, which takes longer than most files' tests.
 */
module.exports = async function runFile(globalConfig, config, _sandbox, runtime, testPath, report) {
  transformer ??= await createScriptTransformer(config);
  require.extensions['.ts'] = loadTypeScript;
  forgetTestFiles(config.rootDir);
  // Jest asks for 100 frames, and supertest formats a stack for each request.
  Error.stackTraceLimit = 20;

  const load = (path) => {
    try {
      return require(path);
    } finally {
      // So that a failure shows the line of the source.
      for (const [source, map] of sourceMaps) runtime.getSourceMaps().set(source, map);
    }
  };
  const plainNode = Object.assign(Object.create(runtime), {
    requireInternalModule: loadCircusAnew,
    requireModule: load,
  });
  const result = await runInCircus(globalConfig, config, { global: globalThis }, plainNode, testPath, report);
  await load('./database').removeScratch();
  return result;
};
