import { expect, it } from 'vitest';
import { networkOf } from './network-of.ts';

it('counts one IPv6 subscriber as one, and IPv4 addresses apart', () => {
  expect(networkOf('2001:db8:1:2::1')).toBe(networkOf('2001:db8:1:2:ffff::9'));
  expect(networkOf('2001:db8:1:2::1')).not.toBe(networkOf('2001:db8:1:3::1'));
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
  expect(networkOf('::ffff:192.0.2.2')).toBe('192.0.2.2');
});
