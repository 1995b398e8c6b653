import { randomInt } from 'node:crypto';

/** No look-alikes, and nothing that a topic, a shell or Tasmota's `Backlog` treats specially. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export const GATEWAY_CODE = /^gw[a-z2-9]{10}$/;

export function newGatewayCode(): string {
  return `gw${randomText(10)}`;
}

/** 128 bits, yet short: all of Tasmota's text settings share 699 bytes. */
export function newGatewaySecret(): string {
  return randomText(26);
}

/** Tasmota needs a client id that differs from its topic. */
export function clientIdOf(code: string): string {
  return `c-${code}`;
}

/** The broker's name for connections made with one secret, so that they can be dropped and a new secret's spared. */
export function newLogin(code: string): string {
  return `${code}/${randomText(6)}`;
}

/** Undefined for anyone but a gateway that was admitted. */
export function codeOfLogin(login: string): string | undefined {
  const [code = '', secretId] = login.split('/');
  return secretId && GATEWAY_CODE.test(code) ? code : undefined;
}

function randomText(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}
