import { createIntl } from 'react-intl';
import { expect, it } from 'vitest';
import { formatUptime } from './format-uptime.ts';
import { standingProblemOf, transmissionOf } from './gateway-health.ts';

const NOW = Date.parse('2026-03-01T10:00:00Z');
const minutesAgo = (minutes: number) => new Date(NOW - minutes * 60_000).toISOString();

const HEALTHY = {
  status: 'active',
  presence: 'online',
  online: true,
  lastSeenAt: minutesAgo(30),
  throttled: false,
  refusedUntil: null,
  lastProblem: null,
} as const;
const OFFLINE = { presence: 'offline', online: false } as const;

it.each([
  ['flowing', {}],
  ['flowing', { refusedUntil: minutesAgo(1) }],
  ['throttled', { throttled: true }],
  ['refused', { ...OFFLINE, throttled: true, refusedUntil: minutesAgo(-1) }],
  ['silent', { presence: 'not_reporting' }],
  ['stopped', OFFLINE],
  ['stopped', { status: 'inactive' }],
  ['notStarted', { lastSeenAt: null }],
] as const)('calls the transmission %s with %j', (expected, change) => {
  expect(transmissionOf({ ...HEALTHY, ...change }, NOW)).toBe(expected);
});

it.each([
  [true, 'wrong_credentials', 20, OFFLINE],
  [false, 'wrong_credentials', 40, OFFLINE],
  [false, 'wrong_credentials', 1, {}],
  [false, 'wrong_credentials', 20, { ...OFFLINE, status: 'retired' }],
  [false, 'not_active', 20, OFFLINE],
  [true, 'bad_topic', 1, { lastSeenAt: minutesAgo(0) }],
  [false, 'bad_topic', 11, { lastSeenAt: minutesAgo(0) }],
] as const)('a problem stands (%s) if it is %s, %i minutes old, with %j', (stands, reason, age, change) => {
  const gateway = { ...HEALTHY, ...change, lastProblem: { reason, at: minutesAgo(age) } };
  expect(standingProblemOf(gateway, NOW)).toBe(stands ? reason : undefined);
});

it('writes all four parts of an uptime, and none below zero', () => {
  const uptime = (seconds: number) =>
    formatUptime(createIntl({ locale: 'en' }), seconds * 1000).replaceAll('\u00a0', ' ');
  expect(uptime(2 * 86_400 + 5 * 60 + 7)).toBe('2 days 0 hr 5 min 7 sec');
  expect(uptime(-3)).toBe('0 days 0 hr 0 min 0 sec');
});
