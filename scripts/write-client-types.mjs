// The generator's own command would also lint the document, by redocly.yaml but without its exceptions.
import { writeFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';

const HEADER = '// Generated from openapi.json by "npm run openapi". Do not edit.\n\n';

// A request may leave out a field that has a default.
const types = await openapiTypescript(new URL('../openapi.json', import.meta.url), {
  defaultNonNullable: false,
});
writeFileSync(new URL('../src/client/api.generated.ts', import.meta.url), HEADER + astToString(types));
