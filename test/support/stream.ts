import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { waitFor } from '../../bench/support/processes';
import type { Seat } from './seat';

/** A session's event stream, read as a browser would. Every message is checked against the OpenAPI document. */
export class Stream {
  readonly messages: { id: string; event: string; data }[] = [];
  readonly comments: string[] = [];
  closed = false;

  private constructor(
    readonly response: IncomingMessage,
    private readonly contract,
  ) {
    const parser = createParser({
      onEvent: ({ id, event, data }) => this.messages.push({ id, event, data: JSON.parse(data) }),
      onComment: (comment) => this.comments.push(comment),
    });
    response.setEncoding('utf8').on('data', (text) => parser.feed(text));
    // A cut connection is an error to Node, and an end like any other to a reader.
    response.on('error', () => {}).on('close', () => (this.closed = true));
  }

  static async open(seat: Seat, { query = {}, headers = {}, token = true } = {}) {
    const search = new URLSearchParams({ ...(token && { streamToken: seat.session.streamToken }), ...query });
    const url = `${seat.server.url}/v1/sessions/${seat.id}/stream?${search}`;
    const [response] = await once(get(url, { headers, agent: false }), 'response');
    expect([response.statusCode, response.headers['content-type']]).toEqual([
      200,
      expect.stringMatching(/^text\/event-stream/),
    ]);
    return new Stream(response, seat.server.contract);
  }

  /** The messages that are events of a round's log. */
  get events() {
    return this.messages.map(({ data }) => data).filter((data) => data.seq);
  }

  /** Waits for the first message that `matches`, and gives it. */
  async until(matches: (data) => boolean) {
    const found = await waitFor('a message', () => this.messages.find(({ data }) => matches(data)));
    const operation = this.contract.operations.find(({ operationId }) => operationId === 'streamSession');
    const schema = operation.responses[200].content['text/event-stream'].schema['x-messages'];
    expect(this.messages.flatMap(({ data }) => this.contract.faultOf(schema, data) ?? [])).toEqual([]);
    expect(this.messages.filter(({ event, data }) => event !== data.type)).toEqual([]);
    return found;
  }

  /** Waits until it has told all of a round, as far as this view of the round goes. */
  caughtUpWith(round) {
    return this.until((data) => data.roundId === round.id && data.seq === round.lastSeq);
  }

  snapshot() {
    return this.until((data) => data.type === 'snapshot');
  }

  ended() {
    return waitFor('the stream to end', () => this.closed);
  }

  cut() {
    this.response.destroy();
    return this.ended();
  }
}
