import type { Contract } from '../support/contract';
import type { Broken } from './breakages';
import { urlOf, type Draft, type Reply } from './wire';

const PROBLEM = { $ref: '#/components/schemas/Problem' };

/** What is wrong with the reply to a request, or null. */
export function faultOf(contract: Contract, draft: Draft, broken: Broken, reply: Reply): string | null {
  if (reply === 'hung') return 'no answer came';
  // A server that closes a connection with bytes unread resets it, and the reset may overtake the answer.
  if (reply === 'closed')
    return broken.kind === 'oversized body' ? null : 'the connection was closed with no answer';
  const { status, type, text, body } = reply;
  if (status >= 500) return `answered ${status}: ${text}`;
  if (status < 400 && !broken.mayPass) return `was accepted with ${status}`;
  if (status >= 400) {
    if (type !== 'application/problem+json' || contract.faultOf(PROBLEM, body))
      return `answered no problem: ${text}`;
    if (broken.belowRoutes) return null;
  }
  try {
    contract.check(draft.method, urlOf(draft), reply);
    return null;
  } catch (error) {
    return (error as Error).message.slice(-600);
  }
}
