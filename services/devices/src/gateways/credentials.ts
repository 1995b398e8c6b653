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

function randomText(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}
