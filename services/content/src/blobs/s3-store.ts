import { Readable } from 'node:stream';
import { DeleteObjectCommand, GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { ContentConfig } from '../config.ts';
import type { BlobStore, ByteRange } from './blob-store.ts';

const CONNECT_TIMEOUT_MS = 5_000;
const SILENCE_TIMEOUT_MS = 30_000;

export class S3Store implements BlobStore {
  private readonly client: S3Client;

  constructor(
    private readonly bucket: string,
    config: Pick<ContentConfig, 'S3_ENDPOINT' | 'S3_REGION' | 'S3_PATH_STYLE'>,
  ) {
    this.client = new S3Client({
      endpoint: config.S3_ENDPOINT,
      region: config.S3_REGION,
      forcePathStyle: config.S3_PATH_STYLE,
      requestHandler: { connectionTimeout: CONNECT_TIMEOUT_MS, socketTimeout: SILENCE_TIMEOUT_MS },
      // Stores other than Amazon's often refuse the checksums that the SDK adds unasked.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
    });
  }

  /** In parts of 5 MiB, one at a time, which is all that an upload holds in memory. */
  async put(id: string, content: AsyncIterable<Buffer>): Promise<void> {
    const params = { Bucket: this.bucket, Key: id, Body: Readable.from(content, { objectMode: false }) };
    await new Upload({ client: this.client, params, queueSize: 1 }).done();
  }

  async get(id: string, range?: ByteRange): Promise<Readable> {
    const params = { Bucket: this.bucket, Key: id, Range: range && `bytes=${range.start}-${range.end}` };
    const { Body } = await this.client.send(new GetObjectCommand(params));
    return Body as Readable;
  }

  async delete(id: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand({ Bucket: this.bucket, Key: id }));
  }
}
