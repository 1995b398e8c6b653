import { ed25519 } from '@noble/curves/ed25519.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { base58 } from '@scure/base';

export type Chain = 'ethereum' | 'solana';

export const MAX_AGE_MS = 10 * 60_000;

const OPENING = /^(?:[a-z]+:\/\/)?(\S+) wants you to sign in with your (Ethereum|Solana) account:\n(\S+)\n/;

/** The wallet's address, if it signed this EIP-4361 message (or Solana's form of it) for us, and just now. */
export function walletThatSigned(
  chain: Chain,
  message: string,
  signature: string,
  publicUrl: string,
  now: Date,
): string | undefined {
  const [, domain, chainName, address] = OPENING.exec(message) ?? [];
  // The last of each, since the free statement comes before the real fields.
  const field = (name: string): string | undefined =>
    [...message.matchAll(new RegExp(`^${name}: (.+)$`, 'gm'))].at(-1)?.[1];
  const time = (name: string, otherwise: number): number => {
    const text = field(name);
    return text === undefined ? otherwise : Date.parse(text);
  };
  const ours = new URL(publicUrl);
  const isForUs = domain === ours.host && URL.parse(field('URI') ?? '')?.origin === ours.origin;
  const isCurrent =
    Math.abs(now.getTime() - time('Issued At', NaN)) <= MAX_AGE_MS &&
    time('Not Before', -Infinity) <= now.getTime() &&
    time('Expiration Time', Infinity) > now.getTime();
  if (!address || chainName?.toLowerCase() !== chain || !isForUs || !isCurrent) return undefined;

  try {
    if (chain === 'ethereum')
      return ethereumSigner(message, signature) === address.toLowerCase() ? address.toLowerCase() : undefined;
    const isSigned = ed25519.verify(
      Buffer.from(signature, 'base64url'),
      Buffer.from(message),
      base58.decode(address),
      { zip215: false },
    );
    return isSigned ? address : undefined;
  } catch {
    return undefined;
  }
}

function ethereumSigner(message: string, signature: string): string {
  const bytes = Buffer.from(signature.replace(/^0x/, ''), 'hex');
  const digest = keccak_256(
    Buffer.from(`\x19Ethereum Signed Message:\n${Buffer.byteLength(message)}${message}`),
  );
  const publicKey = secp256k1.Signature.fromBytes(bytes.subarray(0, 64))
    .addRecoveryBit(bytes.readUInt8(64) % 27)
    .recoverPublicKey(digest)
    .toBytes(false);
  return `0x${Buffer.from(keccak_256(publicKey.subarray(1)).subarray(-20)).toString('hex')}`;
}
