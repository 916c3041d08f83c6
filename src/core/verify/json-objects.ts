import { quote, Unreadable } from './findings';

export type Text = AsyncIterable<string> | Iterable<string>;

export interface JsonObject {
  value: Record<string, unknown>;
  /** Where it starts, from 1. */
  line: number;
}

/** Room for a round in which bets were placed and taken back a hundred thousand times. */
const MAX_OBJECT_CHARACTERS = 64 * 2 ** 20;
const MAX_DEPTH = 64;
const NAME_END = /"\s*:/g;
const BETWEEN_OBJECTS = /[\s,[\]\x1a]/; // eslint-disable-line no-control-regex -- DOS ends a file with it

/** The JSON objects of a text, however they are laid out: one a line, pretty-printed, or in an array. */
export async function* jsonObjects(text: Text): AsyncGenerator<JsonObject> {
  const scanner = new Scanner();
  for await (const chunk of text) yield* scanner.read(chunk);
  scanner.end();
}

class Scanner {
  private line = 1;
  private startLine = 1;
  private triedLine = 0;
  private found = 0;
  /** The object so far, from earlier chunks. */
  private held = '';
  private depth = 0;
  private colons = 0;
  private inString = false;
  private escaped = false;

  *read(chunk: string): Generator<JsonObject> {
    for (let start = 0; start < chunk.length;) {
      if (this.depth === 0) {
        start = this.skipToObject(chunk, start);
        // Not when a line holds many objects, or each would be parsed with all those after it.
        const lineEnd = this.line > this.triedLine ? chunk.indexOf('\n', start) : -1;
        this.triedLine = this.line;
        const value = lineEnd > start && wholeLine(chunk.slice(start, lineEnd));
        if (value) {
          start = lineEnd;
          this.found++;
          yield { value, line: this.line };
          continue;
        }
      }
      const end = this.scan(chunk, start);
      this.held += chunk.slice(start, end);
      start = end;
      if (this.held.length > MAX_OBJECT_CHARACTERS) throw this.damaged('is far larger than any record');
      if (this.depth === 0 && this.held) yield this.parse();
    }
  }

  end(): void {
    if (this.depth > 0) {
      throw new Unreadable(`The file is cut off: the JSON that starts on line ${this.startLine} never ends.`);
    }
  }

  private skipToObject(chunk: string, start: number): number {
    let at = start;
    for (; at < chunk.length && chunk[at] !== '{'; at++) {
      if (chunk[at] === '\n') this.line++;
      else if (!BETWEEN_OBJECTS.test(chunk.charAt(at))) throw this.foreign(chunk.slice(at, at + 40));
    }
    this.startLine = this.line;
    return at;
  }

  /** Reads on to the end of the object or of the chunk. */
  private scan(chunk: string, start: number): number {
    let { depth, inString, escaped } = this;
    let at = start;
    while (at < chunk.length) {
      const code = chunk.charCodeAt(at++);
      if (inString) {
        if (code === 0x0a) throw this.damaged('breaks off inside a string');
        if (escaped) escaped = false;
        else if (code === 0x22) inString = false;
        else if (code === 0x5c) escaped = true;
      } else if (code === 0x22) inString = true;
      else if (code === 0x3a) this.colons++;
      else if (code === 0x0a) this.line++;
      else if (code === 0x7b || code === 0x5b) {
        if (++depth > MAX_DEPTH) throw this.damaged('is nested far deeper than any record');
      } else if ((code === 0x7d || code === 0x5d) && --depth === 0) break;
    }
    Object.assign(this, { depth, inString, escaped });
    return at;
  }

  private parse(): JsonObject {
    let value: Record<string, unknown>;
    try {
      value = JSON.parse(this.held) as Record<string, unknown>;
    } catch {
      throw this.damaged('is not valid');
    }
    // JSON.parse keeps the last of two fields of one name, and a reader may well believe the first.
    if (countFields(value, 1) !== this.colons) throw this.damaged('has two fields of one name');
    this.held = '';
    this.colons = 0;
    this.found++;
    return { value, line: this.startLine };
  }

  private damaged(how: string): Unreadable {
    return new Unreadable(`The file is damaged: the JSON that starts on line ${this.startLine} ${how}.`);
  }

  private foreign(start: string): Unreadable {
    const shown = quote(start.split(/[\r\n]/)[0]);
    if (this.found > 0) return new Unreadable(`Line ${this.line} is not JSON: it has ${shown}.`);
    if (start.startsWith('HTTP/'))
      return new Unreadable('The file starts with HTTP headers. Save it without curl -i.');
    if (start.startsWith('<'))
      return new Unreadable(`The file is a web page or XML, not JSON: it starts with ${shown}.`);
    return new Unreadable(
      `The file is not a JSON object, nor lines of them: line ${this.line} has ${shown}.`,
    );
  }
}

/** The quick way, for the usual line that is one sound object. Anything doubtful is left to the scan. */
function wholeLine(line: string): Record<string, unknown> | null {
  let value: Record<string, unknown>;
  try {
    value = JSON.parse(line) as Record<string, unknown>;
  } catch {
    return null;
  }
  // Every field's name ends so. Strings may too, which only makes the count too high.
  let nameEnds = 0;
  while (NAME_END.test(line)) nameEnds++;
  return countFields(value, 1) === nameEnds ? value : null;
}

function countFields(value: object, depth: number): number {
  if (depth > MAX_DEPTH) return NaN;
  const within = (item: unknown) =>
    typeof item === 'object' && item !== null ? countFields(item, depth + 1) : 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += within(item);
  else for (const name in value) count += 1 + within((value as Record<string, unknown>)[name]);
  return count;
}
