import { expect, it } from 'vitest';
import { BLANK_GATEWAY, parseChanges, parseGateway } from './gateway-draft.ts';

const CONTEXT = { language: 'en', needsSite: false } as const;
const FRIDGE = { ...BLANK_GATEWAY, name: 'Fridge', interval: '60' };

it.each([
  ['', null],
  [' 10 ', 10],
  ['604800', 604_800],
])('reads the interval %j as %j', (interval, seconds) => {
  expect(parseGateway({ ...FRIDGE, interval }, CONTEXT).value?.expectedIntervalSeconds).toBe(seconds);
});

it.each(['9', '604801', '12.5', '3,600', 'often'])('refuses the interval %j', (interval) => {
  expect(parseGateway({ ...FRIDGE, interval }, CONTEXT)).toEqual({
    errors: { interval: 'gateway.interval.invalid' },
  });
});

it('names every field that is wrong', () => {
  const draft = { ...BLANK_GATEWAY, description: 'x'.repeat(501) };
  expect(parseGateway(draft, { ...CONTEXT, needsSite: true }).errors).toEqual({
    name: 'form.name.invalid',
    description: 'gateway.description.invalid',
    siteId: 'form.choose',
  });
});

it('sends only what was edited', () => {
  expect(parseChanges(FRIDGE, FRIDGE, CONTEXT).value).toStrictEqual({});
  expect(parseChanges(FRIDGE, { ...FRIDGE, interval: '', isActive: false }, CONTEXT).value).toStrictEqual({
    expectedIntervalSeconds: null,
    status: 'inactive',
  });
});
