import type { Problem, ProblemCode } from './types';

/** The service's refusal. The message is the problem's `detail`, which says what to do next. */
export class PitbossError extends Error {
  override readonly name = 'PitbossError';
  readonly status: number;
  readonly code: ProblemCode;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

/** Whether `error` is a refusal, and, if codes are given, one of those. */
export function isProblem(error: unknown, ...codes: ProblemCode[]): error is PitbossError {
  return error instanceof PitbossError && (codes.length === 0 || codes.includes(error.code));
}

/** A failed answer as an error. One that is no problem document came from a proxy, or from another server. */
export function errorOf({ status }: Response, body: unknown): Error {
  const isDocument = typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
  if (isDocument) return new PitbossError(body as Problem);
  return new Error(
    `The server answered ${status}, and not as Pitboss does. Check the address and any proxy.`,
  );
}
