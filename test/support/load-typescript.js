/* eslint-disable @typescript-eslint/no-require-imports -- it is loaded with --require */
const { transformFileSync } = require('@swc/core');

require.extensions['.ts'] = (module, path) => {
  const options = {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
    module: { type: 'commonjs' },
  };
  module._compile(transformFileSync(path, options).code, path);
};
