/* eslint-disable @typescript-eslint/no-require-imports -- it is loaded with --require */

// Gives a process its largest libraries from one compiled bundle, and not from 2,000 files. This halves the time
// that the built program takes to start. The program's own files are loaded as always.
const { readFileSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');
const LIBRARIES = require('./names.json');

const BUNDLE = join(__dirname, '../../../node_modules/.cache/pitboss/libraries.js');
const COMPILED = `${BUNDLE}.v8`;

function openBundle(cachedData) {
  const script = new Script(Module.wrap(readFileSync(BUNDLE, 'utf8')), { filename: BUNDLE, cachedData });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle.exports, Module.createRequire(BUNDLE), bundle, BUNDLE, dirname(BUNDLE));
  return { script, loaders: bundle.exports };
}

if (require.main === module) {
  // Run as a program, this file compiles the bundle.
  const { script, loaders } = openBundle();
  for (const name of LIBRARIES) loaders[name]();
  writeFileSync(COMPILED, script.createCachedData());
} else {
  const load = Module._load;
  let loaders;
  Module._load = (name, ...rest) => {
    if (!LIBRARIES.includes(name)) return load(name, ...rest);
    loaders ??= openBundle(readFileSync(COMPILED)).loaders;
    return loaders[name]();
  };
}
