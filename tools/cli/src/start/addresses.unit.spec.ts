import type { NetworkInterfaceInfo } from 'node:os';
import { expect, it } from 'vitest';
import { mqttHostOf, publicHostOf } from './addresses.ts';

const nic = (address: string, family = 'IPv4', internal = false) =>
  ({ address, family, internal }) as NetworkInterfaceInfo;
const lo = [nic('127.0.0.1', 'IPv4', true)];
const machine = { lo, usb0: [nic('169.254.7.7')], eth0: [nic('fe80::1', 'IPv6'), nic('192.0.2.10')] };

it.each([
  ['0.0.0.0', '192.0.2.10'],
  ['::', '192.0.2.10'],
  ['127.0.0.1', '127.0.0.1'],
  ['valvur.example', 'valvur.example'],
])('listening on %s, gives out %s', (host, expected) => {
  expect(publicHostOf(host, machine)).toBe(expected);
});

it('gives out loopback on a machine with no network', () => {
  expect(publicHostOf('0.0.0.0', { lo })).toBe('127.0.0.1');
});

it.each([
  ['http://192.0.2.10:8080', 'nats://operator:secret@127.0.0.1:4222', '192.0.2.10'],
  ['http://[::1]:8080', 'nats://localhost:4222', '::1'],
  ['http://127.0.0.1:8080', 'nats://broker.example:4222', 'broker.example'],
])('at %s with %s, sends gateways to %s', (url, natsUrl, expected) => {
  expect(mqttHostOf({ url, natsUrl })).toBe(expected);
});
