import { expect } from 'vitest';
import { axeViolations } from '../../test/axe.ts';
import type { Person } from './person.ts';

/** Looks at a page, and checks its accessibility too. */
export async function inspect({ page, look }: Person, name: string) {
  await look(name);
  expect(await axeViolations(page, 'main, [role$=dialog], dialog')).toEqual([]);
}
