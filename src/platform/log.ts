import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

type LogFields = Record<string, unknown>;

/** JSON lines on standard output. */
export class Log {
  private readonly logger: Logger;

  constructor(level: string) {
    const options = {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label: string) => ({ level: label }) },
      serializers: { error: describeError },
    };
    // Lines are dropped, not heaped up, when nothing reads them.
    this.logger =
      level === 'silent' ? pino(options) : pino(options, destination({ sync: false, maxLength: 4 << 20 }));
  }

  info(fields: LogFields, message: string): void {
    this.logger.info(fields, message);
  }

  warn(fields: LogFields, message: string): void {
    this.logger.warn(fields, message);
  }

  error(fields: LogFields, message: string): void {
    this.logger.error(fields, message);
  }
}

/** By allow-list: a driver's error also carries the query's parameters, and those may hold a seed. */
function describeError(error: unknown): LogFields {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { name, code, message, stack, cause: cause instanceof Error ? cause.message : undefined };
}
