/** In a URL, the braces are percent-encoded. */
const VARIABLE = /(?:\{\{|%7B%7B)(\w+)(?:\}\}|%7D%7D)/g;

const NAMES: Record<string, string> = { tbl: 'tableId', ply: 'playerId', ses: 'sessionId', rnd: 'roundId' };

const HOW_TO_GET = new Map([
  ['tableId', 'Create a table'],
  ['playerId', 'Create a player'],
  ['sessionId', 'Open a session'],
  ['roundId', 'Bet'],
  ['shoeId', 'Bet'],
  ['decisionId', 'No decision is open. Bet'],
]);

interface Answer {
  id?: string;
  token?: string;
  shoeId?: string | null;
  decisions?: { id: string }[];
}

/** What earlier answers told, for the calls that follow. It lasts until the page is left. */
export class Variables {
  /** Of the session that was opened last. */
  token: string | undefined;
  private readonly values = new Map<string, string | undefined>();

  learn(answer: unknown): void {
    const { id, token, shoeId, decisions } = answer as Answer;
    const name = NAMES[id?.slice(0, 3) ?? ''];
    if (name) this.values.set(name, id);
    if (shoeId) this.values.set('shoeId', shoeId);
    if (decisions) this.values.set('decisionId', decisions[0]?.id);
    this.token = token ?? this.token;
  }

  fillIn(text: string): string {
    return text.replace(VARIABLE, (variable, name: string) =>
      name === 'random' ? randomText() : (this.values.get(name) ?? variable),
    );
  }

  /** Says what to do first, which the service's 400 or 404 could not. */
  expectFilledIn(text: string): void {
    for (const [, name = ''] of text.matchAll(VARIABLE)) {
      const advice = HOW_TO_GET.get(name);
      if (advice) throw new Error(`{{${name}}} has no value. ${advice} first, or type an id in its place.`);
    }
  }
}

function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
