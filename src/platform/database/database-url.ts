import { StartError } from '../start-error';

/** A name or a bracketed IPv6 address, and perhaps a port. No name at all means the default socket. */
const HOST = String.raw`(?:\[[^\]]+\]|[^:@/?#,[\]]*)(?::\d*)?`;
const REST = String.raw`(?<hosts>${HOST}(?:,${HOST})*)(?<path>/[^?#]*)?(?:\?(?<query>[^#]*))?`;
const PLAIN_URL = new RegExp(`^(?<scheme>\\w+://)(?:(?<login>[^/?#]*)@)?${REST}(?:#[^@]*)?$`);
/** For a password that was pasted in unescaped. */
const URL_WITH_RAW_PASSWORD = new RegExp(`^(?<scheme>\\w+://)(?<login>.*)@${REST}$`);

/** What DATABASE_URL asks for, in URLs that the driver reads as psql would read the original. */
export interface DatabaseUrls {
  /** One for each host, in order. */
  urls: string[];
  /** The same without TLS, if the `sslmode` allows that. */
  withoutTls: string[] | null;
  /** TLS is asked for, but any certificate will do. */
  trustsAnybody: boolean;
}

/** No message quotes the URL, since it may hold a password. */
export function readDatabaseUrl(text: string, defaultSslMode?: string): DatabaseUrls {
  const plain = PLAIN_URL.exec(text)?.groups;
  const parts = plain ?? URL_WITH_RAW_PASSWORD.exec(text)?.groups;
  if (!parts) {
    throw new StartError(
      'DATABASE_URL must look like postgres://user:password@host:5432/database. Put an IPv6 address in brackets, and commas between hosts.',
    );
  }
  const { scheme = '', login = '', hosts = '', path = '/', query = '' } = parts;
  const escaped = plain ? login : login.replace(/[/?# ]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const given = new URLSearchParams(query);
  const sslMode = given.get('sslmode') ?? (given.has('ssl') ? undefined : defaultSslMode);

  // Of two parameters with one name, the driver takes the last.
  const urlsWith = (tls: string) =>
    hosts.split(',').flatMap((host) =>
      hostParameters(given).map((more) => {
        const search = [query, more, tls].filter(Boolean).join('&');
        return `${scheme}${escaped && `${escaped}@`}${host}${path}${search && `?${search}`}`;
      }),
    );
  const rootCertificate = given.get('sslrootcert');
  const encrypts = ['allow', 'prefer', 'require'].includes(sslMode ?? '');
  return {
    urls: urlsWith(tlsParameters(encrypts ? 'require' : sslMode, rootCertificate)),
    withoutTls: encrypts && sslMode !== 'require' ? urlsWith('sslmode=disable') : null,
    trustsAnybody: encrypts && !rootCertificate,
  };
}

/** Left alone, the driver takes every mode for `verify-full`. */
function tlsParameters(sslMode: string | undefined, rootCertificate: string | null): string {
  if (rootCertificate === 'system') return 'sslrootcert=&sslmode=verify-full';
  if (sslMode === 'require') return 'uselibpqcompat=true&sslmode=require';
  if (sslMode !== 'verify-ca') return '';
  // A public authority vouches for everybody, so with no authority of one's own the name must be checked too.
  return rootCertificate ? 'uselibpqcompat=true&sslmode=verify-ca' : 'sslmode=verify-full';
}

/** Several hosts may also come as `?host=a,b&port=1,2`. */
function hostParameters(given: URLSearchParams): string[] {
  const hosts = given.get('host')?.split(',') ?? [];
  if (hosts.length < 2) return [''];
  const ports = given.get('port')?.split(',') ?? [];
  return hosts.map((host, index) => `host=${host}&port=${ports[index] ?? ports[0] ?? ''}`);
}
