import type { GatewayFacts } from '@valvur/contracts';
import { Decoded, isUsableName } from './decoded.ts';

type FactOf<Value> = {
  [Fact in keyof GatewayFacts]: GatewayFacts[Fact] extends Value ? Fact : never;
}[keyof GatewayFacts];

const MAX_INT32 = 2 ** 31 - 1;

const PRESENCE_WORDS = new Map([
  ['online', true],
  ['offline', false],
]);

/** Notes a fact if it can be stored. One that cannot leaves the known value as it is. */
export function noteText(fact: FactOf<string>, raw: unknown, into: Decoded): void {
  const text = typeof raw === 'string' ? raw.trim() : '';
  if (isUsableName(text)) into.facts[fact] = text;
}

export function noteCount(fact: FactOf<number>, raw: unknown, into: Decoded): void {
  if (typeof raw === 'number' && Number.isInteger(raw) && raw >= 0 && raw <= MAX_INT32)
    into.facts[fact] = raw;
}

export function presenceOf(word: unknown): boolean | undefined {
  return typeof word === 'string' ? PRESENCE_WORDS.get(word.trim().toLowerCase()) : undefined;
}

/** The broker sends a will on the gateway's behalf, so one in unknown words may well mean that it is gone. */
export function decodePresence(word: unknown): Decoded {
  const online = presenceOf(word);
  if (online === undefined) return Decoded.lifeless();

  const decoded = new Decoded();
  decoded.facts.online = online;
  return decoded;
}
