import ipaddr from 'ipaddr.js';

/** What to count a client by. An IPv6 subscriber has a whole /64, and could take a new address each time. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
