import { isDeepStrictEqual } from 'node:util';
import { missing, SchemaComparison } from './schema-breaks';

/** A response's description names each of its problem codes in backticks, before a colon. */
const codesOf = ({ description = '' }) => [...description.matchAll(/`(\w+)`:/g)].map(([, code]) => code);

/** Compares what both have under one name, and tells what is gone. */
function eachKept(where: string, before, after, compare: (where: string, old, now) => string[] = () => []) {
  return Object.entries(before ?? {}).flatMap(([name, old]) => {
    const place = `${where} ${name}`.trim();
    return after?.[name] ? compare(place, old, after[name]) : [`${place} is gone`];
  });
}

function operationsOf({ paths }) {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
}

/** The parameters and the body, by name. */
function inputsOf({ parameters = [], requestBody = undefined }) {
  const inputs = Object.fromEntries(parameters.map((each) => [`${each.in} ${each.name}`, each]));
  return requestBody ? { ...inputs, body: requestBody } : inputs;
}

function accessBreaks(route: string, old, now) {
  const [before, after] = [old, now].map((operation) => {
    const ways = [...operation['x-roles'], ...operation.security.flatMap(Object.keys)];
    return ways.length > 0 ? ways : ['anybody'];
  });
  return after.includes('anybody')
    ? []
    : missing(before, after).map((who) => `${route} no longer admits ${who}`);
}

/** Every change of an OpenAPI document that could break a program which was written against the released one. */
export function apiBreaks(released, present): string[] {
  const requests = new SchemaComparison(released, present, 'request');
  const answers = new SchemaComparison(released, present, 'answer');
  const by = (comparison: SchemaComparison) => (where: string, old, now) => [
    ...comparison.breaks(where, old.schema, now.schema),
    ...eachKept(where, old.content, now.content, by(comparison)),
    ...eachKept(`${where} header`, old.headers, now.headers, by(comparison)),
    ...missing(codesOf(old), codesOf(now)).map((code) => `${where} lost the code ${code}`),
  ];

  const routes = eachKept('', operationsOf(released), operationsOf(present), (route, old, now) => {
    const [before, after] = [inputsOf(old), inputsOf(now)];
    const required = Object.keys(after).filter((name) => after[name].required && !before[name]?.required);
    return [
      ...(old.operationId === now.operationId ? [] : [`${route} changed its operationId`]),
      ...accessBreaks(route, old, now),
      ...eachKept(route, before, after, by(requests)),
      ...required.map((name) => `${route} ${name} is now required`),
      ...eachKept(route, old.responses, now.responses, by(answers)),
    ];
  });
  // Generated clients name their types after the schemas.
  const names = eachKept('schema', released.components.schemas, present.components.schemas);
  const credentials = eachKept(
    'credential',
    released.components.securitySchemes,
    present.components.securitySchemes,
    (where, old, now) => {
      const same = isDeepStrictEqual({ ...old, description: '' }, { ...now, description: '' });
      return same ? [] : [`${where} is sent in another way`];
    },
  );
  return [...new Set([...routes, ...names, ...credentials])];
}
