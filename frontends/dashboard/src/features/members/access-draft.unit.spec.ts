import { expect, it } from 'vitest';
import { parseAccess, parseInvitation } from './access-draft.ts';

const SITES = [{ id: 'depot' }];

it('never limits an owner', () => {
  expect(parseAccess({ role: 'owner', siteIds: ['depot'] }, SITES).value).toEqual({
    role: 'owner',
    siteIds: null,
  });
});

it('drops a deleted site from a limit', () => {
  expect(parseAccess({ role: 'viewer', siteIds: ['gone', 'depot'] }, SITES).value?.siteIds).toEqual([
    'depot',
  ]);
});

it('does not widen a limit whose sites are all deleted', () => {
  expect(parseAccess({ role: 'viewer', siteIds: ['gone'] }, SITES)).toEqual({
    errors: { siteIds: 'form.tickOne' },
  });
});

it('names every fault of an invitation at once', () => {
  expect(parseInvitation({ email: 'nobody', role: 'admin', siteIds: [] }, SITES)).toEqual({
    errors: { email: 'form.email.invalid', siteIds: 'form.tickOne' },
  });
});
