import { isDeeperThan } from '@valvur/contracts';

export type JsonObject = Record<string, unknown>;

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Why a parsed body cannot be read as an object, if it cannot. */
export function faultOfBody(
  body: unknown,
  maxDepth: number,
): 'not_json' | 'not_an_object' | 'too_deep' | undefined {
  if (body === undefined) return 'not_json';
  if (!isObject(body)) return 'not_an_object';
  return isDeeperThan(body, maxDepth) ? 'too_deep' : undefined;
}
