import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { isPrintable, STORAGE_DEFAULTS, UserMetadata } from '@valvur/contracts';
import { type ArrivingFile, DomainError, invalidField } from '@valvur/kit';

const MAX_METADATA_BYTES = 8 * 1024;
const MAX_CACHE_SECONDS = 365 * 24 * 60 * 60;
const MEDIA_TYPE = /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/;

export interface Upload {
  content: AsyncIterable<Buffer>;
  mediaType: string;
  cacheSeconds: number;
  metadata: UserMetadata;
}

/** storage-js sends a `Blob` in a form, after its settings, and anything else bare, with its settings in headers. */
export async function readUpload(file: ArrivingFile, signal: AbortSignal): Promise<Upload> {
  const { 'content-type': type = '', 'cache-control': cache, 'x-metadata': metadata } = file.headers;
  if (file.headers['content-encoding']) throw encodingRefused();
  if (/^multipart\/form-data/i.test(type)) return readForm(file, type, signal);
  return uploadOf(file.bytes, type, cache, metadata && Buffer.from(String(metadata), 'base64').toString());
}

async function readForm({ bytes }: ArrivingFile, type: string, signal: AbortSignal): Promise<Upload> {
  const fields = new Map<string, string>();
  const found = Promise.withResolvers<[content: Readable, type: string]>();
  const form = openForm(type)
    .on('field', (name, value) => fields.set(name, value))
    .on('file', (_name, content, _fileName, _encoding, mediaType) => {
      // Its reader learns of a fault from `read`.
      found.resolve([content.on('error', () => undefined), mediaType]);
    });

  const read = pipeline(Readable.from(bytes), form, { signal }).catch((error: unknown) => {
    throw error instanceof DomainError ? error : new DomainError('invalid_request', 'The form is malformed');
  });
  read.then(() => found.reject(new DomainError('invalid_request', 'The form holds no file')), found.reject);
  const [content, mediaType] = await found.promise;
  read.catch((error: Error) => content.destroy(error));
  if (fields.has('contentEncoding')) throw encodingRefused();

  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield* content as AsyncIterable<Buffer>;
    } catch (error) {
      throw error instanceof DomainError
        ? error
        : new DomainError('invalid_request', 'The form is malformed');
    }
    // A form that breaks off ends its file too, as if that were all of it.
    await read;
  }
  return uploadOf(whole(), mediaType, fields.get('cacheControl'), fields.get('metadata'));
}

function encodingRefused(): DomainError {
  return invalidField('contentEncoding', 'Is not taken: upload the compressed file as it is');
}

function openForm(type: string): BusboyInstance {
  try {
    const limits = { files: 1, fields: 10, fieldSize: MAX_METADATA_BYTES + 1 };
    return new Busboy({ headers: { 'content-type': type }, limits });
  } catch {
    throw new DomainError('invalid_request', 'The form has no boundary');
  }
}

function uploadOf(content: AsyncIterable<Buffer>, type: string, cache = '', metadata = '{}'): Upload {
  const [mediaType = ''] = type.toLowerCase().split(/\s*;/);
  const seconds = /^\d+$|(?<=max-age=)\d+/.exec(cache)?.[0] ?? STORAGE_DEFAULTS.cacheSeconds;
  return {
    content,
    mediaType: MEDIA_TYPE.test(mediaType) ? mediaType : 'application/octet-stream',
    cacheSeconds: /no-(cache|store)/.test(cache) ? 0 : Math.min(Number(seconds), MAX_CACHE_SECONDS),
    metadata: metadataOf(metadata),
  };
}

function metadataOf(json: string): UserMetadata {
  const refusal = invalidField(
    'metadata',
    `Must be a JSON object of printable text, up to ${MAX_METADATA_BYTES} bytes`,
  );
  if (Buffer.byteLength(json) > MAX_METADATA_BYTES) throw refusal;
  try {
    return UserMetadata.parse(
      JSON.parse(json, (key, value: unknown) => {
        if (!isPrintable(key) || (typeof value === 'string' && !isPrintable(value))) throw refusal;
        return value;
      }),
    );
  } catch {
    throw refusal;
  }
}
