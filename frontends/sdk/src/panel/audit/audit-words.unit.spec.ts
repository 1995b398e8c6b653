import { EVENTS } from '@valvur/contracts';
import { createIntl, type IntlShape } from 'react-intl';
import { expect, it } from 'vitest';
import en from '../../locale/panel/en.json';
import { actorInWords, eventInWords, targetInWords } from './audit-words.ts';

const intl = createIntl({ locale: 'en', messages: en as IntlShape['messages'] });

it('has words for every event', () => {
  const types = EVENTS.map(({ type }) => type);
  expect(types.filter((type) => eventInWords(intl, type).includes(type))).toEqual([]);
});

it('shows an unknown event by its type', () => {
  expect(eventInWords(intl, 'billing.invoice.paid')).toBe('Other event (billing.invoice.paid)');
});

it('shows an erased user as such, whether they acted or were acted on', () => {
  expect(actorInWords(intl, { type: 'user', id: 'someone', label: null })).toBe('Erased user');
  expect(
    targetInWords(intl, {
      type: 'identity.member.added',
      targetLabel: null,
      data: { userId: 'someone', role: 'admin' },
    }),
  ).toBe('Erased user · Admin');
});

it('takes nothing else without a name for an erased user', () => {
  expect(actorInWords(intl, { type: 'service', id: 'alerts', label: null })).toBe('System');
  expect(
    targetInWords(intl, { type: 'notifications.delivery.sent', targetLabel: null, data: { attempts: 1 } }),
  ).toBe('');
});
