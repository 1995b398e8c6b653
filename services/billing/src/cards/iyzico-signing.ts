import { createHmac } from 'node:crypto';

export interface Keys {
  apiKey: string;
  secretKey: string;
}

function hmacOf(secretKey: string, text: string): string {
  return createHmac('sha256', secretKey).update(text).digest('hex');
}

export function requestHeaders(
  { apiKey, secretKey }: Keys,
  random: string,
  path: string,
  body: string,
): Record<string, string> {
  const credentials = `apiKey:${apiKey}&randomKey:${random}&signature:${hmacOf(secretKey, random + path + body)}`;
  return {
    authorization: `IYZWSv2 ${Buffer.from(credentials).toString('base64')}`,
    'x-iyzi-rnd': random,
    'content-type': 'application/json',
  };
}

/** Prices are given as numbers, which lose their trailing zeros here as iyzico's do. */
export function responseSignature(secretKey: string, values: (string | number)[]): string {
  return hmacOf(secretKey, values.join(':'));
}

export function webhookSignature(secretKey: string, values: (string | number | null | undefined)[]): string {
  return hmacOf(secretKey, secretKey + values.join(''));
}

/** In major units with at least one decimal: `120.0`, `10.5`, `0.07`. */
export function priceOf(amount: number): string {
  const cents = String(amount % 100).padStart(2, '0');
  return `${Math.floor(amount / 100)}.${cents.replace(/0$/, '')}`;
}
