import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

type LogFields = Record<string, unknown>;

const GATHER_MS = 100;

/** JSON lines on standard output. */
export class Log {
  private readonly logger: Logger;
  private readonly output: DestinationStream | null;
  private unwritten = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(level: string) {
    const options = {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label: string) => ({ level: label }) },
      serializers: { error: describeError },
    };
    // Lines are dropped, not heaped up, when nothing reads them.
    this.output = level === 'silent' ? null : destination({ sync: false, maxLength: 4 << 20 });
    this.logger = pino(options, { write: (line) => void (this.unwritten += line) });
    if (this.output) process.prependOnceListener('exit', () => this.write());
  }

  /** These are many, so they wait a moment for each other: a write costs more than its lines. */
  request(fields: LogFields): void {
    this.logger.info(fields, 'request');
    if (this.unwritten) this.timer ??= setTimeout(() => this.write(), GATHER_MS);
  }

  info(fields: LogFields, message: string): void {
    this.logger.info(fields, message);
    this.write();
  }

  warn(fields: LogFields, message: string): void {
    this.logger.warn(fields, message);
    this.write();
  }

  error(fields: LogFields, message: string): void {
    this.logger.error(fields, message);
    this.write();
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.unwritten) this.output?.write(this.unwritten);
    this.unwritten = '';
  }
}

/** By allow-list: a driver's error also carries the query's parameters, and those may hold a seed. */
function describeError(error: unknown): LogFields {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { name, code, message, stack, cause: cause instanceof Error ? cause.message : undefined };
}
