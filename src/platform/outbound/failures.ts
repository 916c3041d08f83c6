/** A failed call. Its message is our own, so it is safe to store and show. */
export class CallFailure extends Error {}

const CLOSED = 'The connection was closed before the answer was complete.';
const UNREACHABLE = 'The host cannot be reached.';
const BY_CODE: [RegExp, string][] = [
  [/^ECONNREFUSED$/, 'The connection was refused.'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/, CLOSED],
  [/^(EHOSTUNREACH|ENETUNREACH|EADDRNOTAVAIL|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, UNREACHABLE],
  [/CERT|^UNABLE_TO_/, 'The TLS certificate is expired, not trusted, or made for another name.'],
  [/^(ERR_SSL_|ERR_TLS_|EPROTO$)/, 'The TLS handshake failed.'],
  [/^(HPE_|HTTPParserError$)/, 'The answer is not HTTP.'],
  [/^UND_ERR_HEADERS_OVERFLOW$/, "The answer's headers are too large."],
];

/** Other errors' messages are never passed on: they may hold an address, or text from the other side. */
export function failureOf(error: unknown): string {
  if (error instanceof CallFailure) return error.message;
  const { code, name } = error as NodeJS.ErrnoException;
  return BY_CODE.find(([pattern]) => pattern.test(code ?? name))?.[1] ?? 'The call failed.';
}
