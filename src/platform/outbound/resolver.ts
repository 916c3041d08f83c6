import { lookup, Resolver as DnsClient } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

/** Gives all the IP addresses of a name, or throws. */
export type Resolver = (hostname: string) => Promise<string[]>;

export interface ResolverOptions {
  /** Also asks the operating system about a name that DNS denies. Only it knows short names such as `wallet`. */
  localNames: boolean;
  hostsFile?: string;
  dnsServers?: string[];
}

const HOSTS_FILE =
  process.platform === 'win32'
    ? join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/drivers/etc/hosts')
    : '/etc/hosts';
const OTHER_FAMILY_MS = 50;
const DENIALS = new Set(['ENOTFOUND', 'ENODATA', 'ECONNREFUSED']);

/**
 * Reads the hosts file, then asks DNS on the event loop. Node's usual lookup runs on a few shared threads, where two
 * names that hang would hold up all others. Answers are kept for a second, and calls that come together share one.
 */
export function systemResolver({
  localNames,
  hostsFile = HOSTS_FILE,
  dnsServers,
}: ResolverOptions): Resolver {
  const dns = new DnsClient({ timeout: 1000, tries: 3 });
  if (dnsServers) dns.setServers(dnsServers);
  const find = async (name: string): Promise<string[]> => {
    const listed = inHostsFile(hostsFile, name);
    if (listed.length > 0) return listed;
    // These names are reserved (RFC 6761), so no server is asked.
    if (/(^|\.)localhost$/.test(name)) return ['127.0.0.1', '::1'];
    if (/(^|\.)(invalid|example)$/.test(name)) throw new Error('reserved name');
    try {
      return await askDns(dns, name);
    } catch (error) {
      const failures = (error as AggregateError).errors as { code: string }[];
      if (!localNames || !failures.every(({ code }) => DENIALS.has(code))) throw error;
      return (await lookup(name, { all: true })).map(({ address }) => address);
    }
  };
  const recent = new LRUCache<string, string[]>({
    max: 1000,
    ttl: 1000,
    fetchMethod: find,
    ignoreFetchAbort: true,
  });
  return (hostname) => recent.forceFetch(hostname.toLowerCase().replace(/\.$/, ''));
}

/** Some servers never answer for one of the two families, so the first answer waits only a moment for the other. */
async function askDns(dns: DnsClient, name: string): Promise<string[]> {
  const families = [dns.resolve4(name), dns.resolve6(name)];
  await Promise.any(families);
  const late = sleep(OTHER_FAMILY_MS, [], { ref: false });
  return (await Promise.all(families.map((family) => Promise.race([family.catch(() => []), late])))).flat();
}

function inHostsFile(path: string, name: string): string[] {
  try {
    return readFileSync(path, 'utf8')
      .split('\n')
      .map((line) => line.replace(/#.*/s, '').trim().toLowerCase().split(/\s+/))
      .flatMap(([address = '', ...names]) => (isIP(address) && names.includes(name) ? [address] : []));
  } catch {
    return [];
  }
}
