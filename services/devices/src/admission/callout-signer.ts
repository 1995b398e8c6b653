import { createPrivateKey, type KeyObject, sign } from 'node:crypto';
import { fromSeed, type KeyPair } from '@nats-io/nkeys';

/** What PKCS #8 puts before a raw Ed25519 seed. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const HEADER = encode({ typ: 'JWT', alg: 'ed25519-nkey' });

/** Signs NATS tokens with node:crypto. The NATS libraries sign in JavaScript: a dozen connections a second. */
export class CalloutSigner {
  private readonly issuer: string;
  private readonly key: KeyObject;

  constructor(seed: string) {
    const pair = fromSeed(Buffer.from(seed)) as KeyPair & { getRawSeed: () => Uint8Array };
    this.issuer = pair.getPublicKey();
    this.key = createPrivateKey({
      key: Buffer.concat([PKCS8_PREFIX, pair.getRawSeed()]),
      format: 'der',
      type: 'pkcs8',
    });
  }

  sign(claims: Record<string, unknown>): string {
    const signed = `${HEADER}.${encode({ ...claims, iss: this.issuer })}`;
    return `${signed}.${sign(null, Buffer.from(signed), this.key).toString('base64url')}`;
  }
}

function encode(part: unknown): string {
  return Buffer.from(JSON.stringify(part)).toString('base64url');
}
