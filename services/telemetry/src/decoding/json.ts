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

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((child) => isDeeperThan(child, levels - 1));
  for (const key in value) {
    if (isDeeperThan((value as JsonObject)[key], levels - 1)) return true;
  }
  return false;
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
