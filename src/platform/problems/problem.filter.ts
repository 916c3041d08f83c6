import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../core/engine/refusal';
import { Unsupported } from '../../core/formats/versions';
import type { Log } from '../log';
import { Problem } from './problem';

export const PROBLEM_TYPE = 'application/problem+json';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.send(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  send(error: unknown, reply: FastifyReply): void {
    const problem = problemOf(error);
    const requestId = reply.request.id;
    if (problem.status === 500) this.log.error({ requestId, error }, 'request failed');
    else if (problem.cause instanceof Error)
      this.log.warn({ requestId, cause: problem.cause.message }, problem.code);
    // A download that is under way can only be cut, so that it does not look whole.
    if (reply.raw.headersSent) return void reply.raw.destroy();

    if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
    if (problem.status === 429 || problem.status === 503 || problem.code === 'request_in_flight')
      reply.header('retry-after', problem.retryAfterSeconds);
    reply.removeHeader('content-disposition');
    void reply.status(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem.body()));
  }
}

function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error.code, error.message, error.extra);
  if (error instanceof Unsupported) return Problem.programTooOld(error);
  // What the framework refuses before a controller is reached.
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | null)?.statusCode;
  if (status === 404 || status === 414) {
    return new Problem('not_found', 'There is no such route. /docs lists the routes and their methods.');
  }
  if (status === 413) return new Problem('payload_too_large', 'Send a body of at most 64 KiB.');
  if (status === 415)
    return new Problem('unsupported_media_type', 'Send JSON, with Content-Type: application/json.');
  if (status !== undefined && status >= 400 && status < 500) {
    return Problem.invalid(
      '',
      'The request is not well-formed HTTP. Check the escapes in its URL, and its Content-Length.',
    );
  }
  return new Problem(
    'internal_error',
    'This is a fault in the server. Report it with the X-Request-Id header of this answer.',
  );
}
