import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** True only for an address of the public internet. An IPv4 address inside an IPv6 one is judged as itself. */
export function isPublicAddress(text: string): boolean {
  // The library would read `::a.b.c.d` as the mapped address, which it is not.
  if (!ipaddr.isValid(text) || /^::\d+\./.test(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  if (address.match(NAT64))
    return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast';
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}
