import type { Draft } from './operations.ts';

/** The stack may call an address that it is given, so a draft may hold none but those of the test's own servers. */
export function assertStaysLocal(draft: Draft, ownOrigins: readonly string[]): void {
  JSON.stringify(draft, (_key, value: unknown) => {
    const url = typeof value === 'string' ? URL.parse(value) : null;
    if (url?.host && !ownOrigins.includes(url.origin))
      throw new Error(`Not sent: ${url.origin} is no stand-in. Give its field a known value.`);
    return value;
  });
}
