import { globalAgent } from 'node:http';
import request from 'supertest';
import type { Contract } from '../../bench/support/contract';

/** One credential at one server. Every response is checked against the OpenAPI document. */
export class Client {
  constructor(
    readonly server: { url: string; contract: Contract },
    readonly secret?: string,
  ) {}

  get(path: string) {
    return this.send('get', path);
  }

  post(path: string, body?: object | string) {
    return this.send('post', path, body);
  }

  put(path: string, body?: object | string) {
    return this.send('put', path, body);
  }

  patch(path: string, body?: object | string) {
    return this.send('patch', path, body);
  }

  delete(path: string) {
    return this.send('delete', path);
  }

  /** A string is sent as it is, as JSON. */
  send(method: string, path: string, body?: object | string): request.Test {
    // Node's own agent keeps connections open, which supertest's does not.
    const test = request(this.server.url)[method](path).agent(globalAgent);
    if (this.secret) test.set('Authorization', `Bearer ${this.secret}`);
    if (body !== undefined) test.type('json').send(body);
    return test.expect((response) => this.server.contract.check(method, path, response));
  }

  /** The body of a GET that must succeed. */
  read(path: string) {
    return bodyOf(this.get(path), 200);
  }

  /** Every item of a list, page after page. */
  async readAll(path: string, limit = 100) {
    const first = `${path}${path.includes('?') ? '&' : '?'}limit=${limit}`;
    let page = await this.read(first);
    const items = [...page.data];
    while (page.nextCursor) {
      page = await this.read(`${first}&cursor=${encodeURIComponent(page.nextCursor)}`);
      items.push(...page.data);
    }
    return items;
  }
}

/** The body of a response that must have this status. A failure shows what came instead. */
export async function bodyOf(pending, status: number) {
  const response = await pending;
  if (response.status !== status) {
    const { method, path } = response.req;
    throw new Error(`${method} ${path} answered ${response.status}, not ${status}:\n${response.text}`);
  }
  return response.body;
}

/** The problem of a request that must be refused with this status and code. */
export async function refused(pending, status: number, code: string) {
  const problem = await bodyOf(pending, status);
  expect(problem).toMatchObject({ status, code, detail: expect.stringMatching(/\w/) });
  return problem;
}

/** The problem of a request that must be refused for the field at `pointer`. */
export async function invalid(pending, pointer: string) {
  const problem = await refused(pending, 400, 'invalid_request');
  expect(problem.errors).toContainEqual(expect.objectContaining({ pointer }));
  return problem;
}

export const keyed = (request, key = 'once') => request.set('Idempotency-Key', key);
