import { describe, expect, it } from 'vitest';
import { faultIn } from './fault-in.ts';
import { assertStaysLocal } from './stay-local.ts';

describe('an answer', () => {
  it.each([
    [0, 'TimeoutError', 'no answer'],
    [503, '{}', 'status 503'],
    [400, '{"detail":"at send (file:///app/main.mjs:304:15)"}', 'a stack trace'],
    [400, '{"detail":"Cannot read properties of null"}', "the runtime's own error"],
    [409, '{"detail":"duplicate key value violates unique constraint"}', 'SQL'],
    [400, '{"detail":"name: Must be one line of printable text"}', undefined],
  ])('of %i with %s has the fault: %s', (status, text, fault) => {
    expect(faultIn({ status, text })).toBe(fault);
  });
});

describe('a draft', () => {
  const own = 'http://127.0.0.1:4000';
  const check = (url: string) => () =>
    assertStaysLocal({ path: {}, query: {}, header: {}, body: { hooks: [{ url }] } }, [own]);

  it("may name no server but the test's own", () => {
    expect(check(`${own}/hook`)).not.toThrow();
    expect(check('https://hooks.example/')).toThrow('no stand-in');
    expect(check('http://127.0.0.1:4001/')).toThrow('no stand-in');
  });
});
