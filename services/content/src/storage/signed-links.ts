import { Injectable } from '@nestjs/common';
import { Clock, DomainError, sameSecret, Vault } from '@valvur/kit';
import { type BucketRow, Buckets } from './buckets.ts';

type LinkUse = 'download' | 'create' | 'either';

const UPLOAD_SECONDS = 2 * 60 * 60;

export interface LinkGrant<Use> {
  bucket: BucketRow;
  use: Use;
  secondsLeft: number;
}

/** A token is `<use>.<expiry>.<signature>`. It signs the bucket's id, so a later bucket of that name is safe. */
@Injectable()
export class SignedLinks {
  constructor(
    private readonly buckets: Buckets,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Not encoded, since the client encodes it. */
  toDownload(bucket: BucketRow, path: string, seconds: number): string {
    return `/object/sign/${bucket.name}/${path}?token=${this.tokenFor('download', bucket, path, seconds)}`;
  }

  toUpload(bucket: BucketRow, path: string, use: 'create' | 'either'): string {
    return `/object/upload/sign/${bucket.name}/${path}?token=${this.tokenFor(use, bucket, path, UPLOAD_SECONDS)}`;
  }

  async check<Use extends LinkUse>(
    token: string,
    uses: Use[],
    { bucket: bucketName, path }: { bucket: string; path: string },
  ): Promise<LinkGrant<Use>> {
    const [givenUse, expiry] = token.split('.');
    const use = uses.find((it) => it === givenUse);
    const msLeft = Number(expiry) - this.clock.now().getTime();
    if (!use || !(msLeft > 0)) throw new DomainError('link_expired');

    const bucket = await this.buckets.getAnyones(bucketName);
    if (!sameSecret(token, this.signed(`${use}.${expiry}`, bucket, path)))
      throw new DomainError('link_expired');
    return { bucket, use, secondsLeft: Math.floor(msLeft / 1000) };
  }

  private tokenFor(use: LinkUse, bucket: BucketRow, path: string, seconds: number): string {
    return this.signed(`${use}.${this.clock.after(seconds * 1000).getTime()}`, bucket, path);
  }

  private signed(claim: string, bucket: BucketRow, path: string): string {
    return `${claim}.${this.vault.sign(`link ${claim} ${bucket.id} ${path}`)}`;
  }
}
