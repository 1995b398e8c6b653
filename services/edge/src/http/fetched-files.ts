import { DomainError } from '@valvur/kit';
import type { FastifyReply } from 'fastify';

const TIMEOUT_MS = 10_000;

/** A frontend's build is a folder, or the address of a server that has that folder. */
export function isAddress(source: string): boolean {
  return /^https?:\/\//.test(source);
}

/** Undefined if the path would lead out of the source. */
export function addressIn(source: string, path: string): URL | undefined {
  const segments = path.split('/');
  if (segments.some((segment) => segment === '' || segment.startsWith('.'))) return undefined;
  return new URL(`${source.replace(/\/$/, '')}/${segments.map(encodeURIComponent).join('/')}`);
}

export async function sendFetchedFile(
  reply: FastifyReply,
  source: string,
  path: string,
  cacheControl: string,
): Promise<FastifyReply> {
  const address = addressIn(source, path);
  const file = address && (await fetchFile(address));
  if (!file) throw new DomainError('not_found');
  return reply.type(file.type).header('cache-control', cacheControl).send(file.bytes);
}

async function fetchFile(address: URL): Promise<{ type: string; bytes: Buffer } | undefined> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.status === 404) return undefined;
    if (response.ok)
      return { type: response.headers.get('content-type') || 'application/octet-stream', bytes };
  } catch {
    // The same to the caller as an answer that is no file.
  }
  throw new DomainError('unavailable', 'The frontend that has this file did not answer');
}
