import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, fetch as undiciFetch } from 'undici';

const TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 1024 * 1024;

export function isPublicAddress(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'unicast';
}

/** The socket connects to what this returns, so a name cannot change its address after the check. */
const lookUpPublic: LookupFunction = (host, options, done) => {
  lookup(host, { ...options, all: true }, (error, addresses) => {
    if (error) done(error, []);
    else if (addresses.every(({ address }) => isPublicAddress(address))) done(null, addresses);
    else done(new Error(`${host} is not a public address`), []);
  });
};

export type OutsideFetch = (url: string | URL) => Promise<Response>;

/** For reading an address that a customer gave, which must not become a way into our own network. */
export function outsideFetch({ allowPrivate }: { allowPrivate: boolean }): OutsideFetch {
  const dispatcher = new Agent({
    maxResponseSize: MAX_RESPONSE_BYTES,
    connect: allowPrivate ? {} : { lookup: lookUpPublic, autoSelectFamily: true },
  });
  return async (address) => {
    const url = new URL(address);
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (!allowPrivate && (url.protocol !== 'https:' || (isIP(host) && !isPublicAddress(host)))) {
      throw new Error(`${url.origin} is not a public HTTPS address`);
    }
    const response = await undiciFetch(url, {
      dispatcher,
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response as unknown as Response;
  };
}
