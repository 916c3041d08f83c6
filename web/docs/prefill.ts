/** The parts of the OpenAPI document that the page reads or changes. */
export interface ApiDocument {
  info: { description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
}

interface Operation {
  operationId: string;
  tags: string[];
  'x-roles': string[];
  parameters?: { in: string; example?: unknown }[];
  requestBody?: { content: Record<string, { example?: object }> };
}

const TOUR = {
  name: 'Start here',
  description: 'One round with play money, from top to bottom. Every value is filled in.',
};

const GUIDE = `

**To try it on this page,** press **Authorize** and give an admin key. Then go down **${TOUR.name}**: open each call, and press **Try it out** and **Execute**.

- A variable such as \`{{playerId}}\` stands for the id in the latest answer that this tab got, and \`{{random}}\` for new text each time. You can type over them.
- Bets and actions are sent with the token of the session that you opened last.
- A blackjack may end the round at once. If you are asked about insurance, change \`stand\` to \`decline\`.`;

/** The calls of a first round, each with what its example gets on top. Money that is not real is safe to try. */
const TOUR_CALLS: Record<string, object> = {
  createTable: { currency: 'FUN' },
  createPlayer: { externalId: 'user-{{random}}' },
  createTransfer: { currency: 'FUN', reference: 'payment-{{random}}' },
  openSession: { playerId: '{{playerId}}', tableId: '{{tableId}}' },
  placeBets: { clientSeed: '{{random}}' },
  takeAction: { decisionId: '{{decisionId}}' },
  streamSession: {},
  replayRound: {},
};

/** The document with a tour at its top, and with variables in place of ids that no installation has. */
export function prefill(original: ApiDocument): ApiDocument {
  const document = structuredClone(original);
  document.info.description += GUIDE;
  document.tags.unshift(TOUR);
  for (const [path, methods] of Object.entries(document.paths)) {
    const [, kind] = /^\/v1\/(table|player|session|round|shoe)s\/\{id\}/.exec(path) ?? [];
    for (const operation of Object.values(methods)) {
      const id = operation.parameters?.find((parameter) => parameter.in === 'path');
      if (kind && id) id.example = `{{${kind}Id}}`;
      const values = TOUR_CALLS[operation.operationId];
      if (!values) continue;
      operation.tags.push(TOUR.name);
      const body = operation.requestBody?.content['application/json'];
      if (body) body.example = { ...body.example, ...values };
    }
  }
  return document;
}

export function isForTokenOnly({ paths }: ApiDocument, method: string, url: string): boolean {
  const { pathname } = new URL(url, location.href);
  return Object.entries(paths).some(
    ([path, methods]) =>
      methods[method.toLowerCase()]?.['x-roles'].join() === 'player' &&
      new RegExp(`${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
  );
}
