import { isIP, type LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { isPublicAddress } from './addresses';
import { CallFailure } from './failures';
import type { Resolver } from './resolver';

export const LONGEST_URL = 2000;
const CHECK_LOOKUP_MS = 2000;
const OR_ALLOW = 'or start Pitboss with PITBOSS_ALLOW_PRIVATE_URLS=true.';
const PRIVATE = `The URL leads to a loopback, private or reserved address. Use a public one, ${OR_ALLOW}`;

/** Keeps calls out of the network that Pitboss runs in. It refuses with a `CallFailure` that names the cure. */
export class AddressGuard {
  constructor(
    private readonly allowPrivate: boolean,
    private readonly resolver: Resolver,
  ) {}

  /** Checks all that can be seen in the text. */
  parse(text: string): URL {
    // The parser would drop white space silently, and the stored text would not be what is called.
    const url = text.length > LONGEST_URL || /[\s\p{Cc}]/u.test(text) ? null : URL.parse(text);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new CallFailure(
        `The URL must look like https://casino.example/pitboss, with no spaces and at most ${LONGEST_URL} characters.`,
      );
    }
    if (url.username || url.password)
      throw new CallFailure(
        'The URL must hold no user or password. Check the signature of each call instead.',
      );
    if (text.includes('#'))
      throw new CallFailure('The URL must have no fragment. Remove the # and all after it.');
    if (this.allowPrivate) return url;
    if (isIP(hostOf(url)) && !isPublicAddress(hostOf(url))) throw new CallFailure(PRIVATE);
    if (url.protocol === 'http:') throw new CallFailure(`The URL is plain http. Use https, ${OR_ALLOW}`);
    return url;
  }

  /** Also checks where the name leads now. A name with no address yet passes, since each connection is checked too. */
  async check(text: string): Promise<void> {
    const host = hostOf(this.parse(text));
    if (this.allowPrivate || isIP(host)) return;
    const late = sleep(CHECK_LOOKUP_MS, [], { ref: false });
    this.admit(await Promise.race([this.addressesOf(host), late]));
  }

  /** A socket connects to exactly the addresses that were checked here, so a name cannot change in between. */
  readonly lookup: LookupFunction = (hostname, _options, answer) => {
    this.addressesOf(hostname)
      .then((addresses) => {
        if (addresses.length === 0) throw new CallFailure("The host's name has no address.");
        this.admit(addresses);
        return addresses.map((address) => ({ address, family: isIP(address) }));
      })
      .then(
        (addresses) => answer(null, addresses),
        (error: Error) => answer(error, []),
      );
  };

  private async addressesOf(hostname: string): Promise<string[]> {
    try {
      return await this.resolver(hostname);
    } catch {
      return [];
    }
  }

  private admit(addresses: string[]): void {
    if (!this.allowPrivate && !addresses.every(isPublicAddress)) throw new CallFailure(PRIVATE);
  }
}

/** Without the brackets of an IPv6 address. */
function hostOf({ hostname }: URL): string {
  return hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
}
