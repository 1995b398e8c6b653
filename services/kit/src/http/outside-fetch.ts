import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, buildConnector, fetch as undiciFetch } from 'undici';

const TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 1024 * 1024;

export class AddressNotAllowed extends Error {}

export function isPublicAddress(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'unicast';
}

/** The socket connects to what this returns, so a name cannot change its address after the check. */
const lookUpPublic: LookupFunction = (host, options, done) => {
  lookup(host, { ...options, all: true }, (error, addresses) => {
    if (error) done(error, []);
    else if (addresses.every(({ address }) => isPublicAddress(address))) done(null, addresses);
    else done(new AddressNotAllowed(`${host} is not a public address`), []);
  });
};

/** As far as can be told without looking its name up. */
export function isPublicUrl(url: URL): boolean {
  return mayBeLookedUp(url) && !/(^|\.)localhost\.?$/.test(url.hostname);
}

/** An address that is written out is never looked up, so it is checked here. */
function mayBeLookedUp(url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return url.protocol === 'https:' && (!isIP(host) || isPublicAddress(host));
}

const connectionFaults = new WeakSet<Error>();

/** Whether a fetch's `cause` came before anything was sent. Its code does not tell: a cut handshake is a reset too. */
export function isConnectionFault(cause: Error): boolean {
  return connectionFaults.has(cause);
}

export interface OutsidePost {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

/** It follows no redirect: a GET fails on one, and a POST returns it. */
export type OutsideFetch = (url: string | URL, post?: OutsidePost) => Promise<Response>;

/** For calling an address that a customer gave, which must not become a way into our own network. */
export function outsideFetch({
  allowPrivate,
  timeoutMs = TIMEOUT_MS,
}: {
  allowPrivate: boolean;
  timeoutMs?: number;
}): OutsideFetch {
  const connect = buildConnector(allowPrivate ? {} : { lookup: lookUpPublic, autoSelectFamily: true });
  const dispatcher = new Agent({
    maxResponseSize: MAX_RESPONSE_BYTES,
    connect: (options, done) =>
      connect(options, (...outcome) => {
        if (outcome[0]) connectionFaults.add(outcome[0]);
        done(...outcome);
      }),
  });
  return async (address, post) => {
    const url = new URL(address);
    if (!allowPrivate && !mayBeLookedUp(url))
      throw new AddressNotAllowed(`${url.origin} is not a public HTTPS address`);
    const response = await undiciFetch(url, {
      dispatcher,
      signal: AbortSignal.timeout(timeoutMs),
      ...(post ? { ...post, method: 'POST', redirect: 'manual' } : { redirect: 'error' }),
    });
    return response as unknown as Response;
  };
}
