import type { EnrolledFactor } from '@valvur/contracts';
import { Secret, TOTP } from 'otpauth';
import { toString as drawQrCode } from 'qrcode';

export async function newTotp(issuer: string, label: string): Promise<NonNullable<EnrolledFactor['totp']>> {
  const secret = new Secret({ size: 20 });
  const uri = new TOTP({ issuer, label, secret }).toString();
  // The client puts this in a data URL unescaped, where a `#` would end it.
  const svg = (await drawQrCode(uri, { type: 'svg', margin: 2 }))
    .replaceAll('#ffffff', 'white')
    .replaceAll('#000000', 'black');
  return { qr_code: svg.trim(), secret: secret.base32, uri };
}

/** The 30-second step that the code belongs to, allowing one of drift; undefined if it is wrong. */
export function stepOf(code: string, secret: string, now: Date): number | undefined {
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = /^\d{6}$/.test(code) ? totp.validate({ token: code, timestamp, window: 1 }) : null;
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
