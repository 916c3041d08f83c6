import { HEADER, RECORDS } from '../core/fairness/records';
import { unionSchemas } from '../platform/openapi/union-schemas';

export const RECORD_SCHEMAS = unionSchemas(RECORDS, {
  name: 'LogRecord',
  suffix: 'Record',
  common: HEADER,
  description:
    'What a signed record says, in an export or a receipt. Refuse a `formatVersion` that you do not know.',
});
