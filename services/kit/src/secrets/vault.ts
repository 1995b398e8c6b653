import { createHmac, hash, hkdfSync, timingSafeEqual } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';

/** Protects what a service must store but a reader of its database must not learn. */
export class Vault {
  private readonly sealingKey: Uint8Array;
  private readonly signingKey: Uint8Array;

  constructor(secretKey: string) {
    const derive = (use: string): Uint8Array =>
      new Uint8Array(hkdfSync('sha256', Buffer.from(secretKey, 'base64url'), '', use, 32));
    this.sealingKey = derive('seal');
    this.signingKey = derive('sign');
  }

  seal(text: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(text))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.sealingKey);
  }

  async open(sealed: string): Promise<string> {
    try {
      const { plaintext } = await compactDecrypt(sealed, this.sealingKey);
      return Buffer.from(plaintext).toString();
    } catch (cause) {
      throw new Error('A stored secret cannot be opened: SECRET_KEY is not the key that sealed it', {
        cause,
      });
    }
  }

  sign(text: string): string {
    return createHmac('sha256', this.signingKey).update(text).digest('base64url');
  }
}

/** Compares in constant time, whatever the lengths. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
