import { portableCryptography } from '../fairness/portable-cryptography';
import { ExportVerifier } from './export';
import { MemoryStore } from './store';

/** Fields that are settings, or that last for one file. Whatever else the verifier remembers must come from its store. */
const NOT_SAVED = [
  /\.(crypto|store|trust|given|wholeLog)$/,
  /^ExportVerifier\.(failure|end)$/,
  /^ExportTree\.(from|keptSizes|subtreesAt|before)$/,
  /^SigningKeys\.accepted$/,
  /^MerkleRange\.to$/,
];

function unsavedFields(part, stored) {
  return Object.entries(part).flatMap(([field, value]) => {
    const name = `${part.constructor.name}.${field}`;
    if (stored.includes(value) || NOT_SAVED.some((pattern) => pattern.test(name))) return [];
    const isPart = name === 'ExportVerifier.log' || /^class /.test(value?.constructor);
    return isPart ? unsavedFields(value, stored) : [name];
  });
}

it('keeps all that the verifier remembers in its store, so that pitboss watch saves it', () => {
  const store = new MemoryStore();
  const verifier = new ExportVerifier(portableCryptography, {}, store);
  const stored = [...store.parts.values()];
  expect(unsavedFields(verifier, stored)).toEqual([]);

  Object.assign(verifier.log.history.ledger, { seen: new Set(), adjustments: 0 });
  expect(unsavedFields(verifier, stored)).toEqual(['Ledger.seen', 'Ledger.adjustments']);
});
