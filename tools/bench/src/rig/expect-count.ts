/** A fast wrong answer must fail. */
export function expectCount(what: string, found: number, expected: number): void {
  if (found !== expected) throw new Error(`Expected ${expected} ${what}, and found ${found}`);
}
