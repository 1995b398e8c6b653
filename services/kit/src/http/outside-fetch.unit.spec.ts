import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { AddressNotAllowed, isPublicAddress, isPublicUrl, outsideFetch } from './outside-fetch.ts';

describe('an address', () => {
  it.each([
    '127.0.0.1',
    '10.1.2.3',
    '192.168.0.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    'fe80::1',
    '::ffff:10.0.0.1',
    'name',
  ])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(['93.184.215.14', '2606:2800::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );
});

describe('a URL', () => {
  it.each([
    'http://hooks.example/',
    'https://2130706433/',
    'https://0x7f.1/',
    'https://[::ffff:7f00:1]/',
    'https://app.localhost./',
    'https://[64:ff9b::a00:1]/',
  ])('%s is not public', (url) => expect(isPublicUrl(new URL(url))).toBe(false));

  it('with a name is, until the name is looked up', () =>
    expect(isPublicUrl(new URL('https://hooks.example/'))).toBe(true));
});

describe('outsideFetch', () => {
  it('connects to loopback, by address or by name, only if the operator allows it', async () => {
    let connections = 0;
    const server = createServer((_request, response) => response.end('hello')).listen(0, '127.0.0.1');
    server.on('connection', () => connections++);
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;

    for (const origin of ['http://127.0.0.1', 'https://127.0.0.1', 'https://localhost']) {
      const fault = await outsideFetch({ allowPrivate: false })(`${origin}:${port}`).catch((error) => error);
      expect(fault.cause ?? fault).toBeInstanceOf(AddressNotAllowed);
    }
    expect(connections).toBe(0);
    expect(await (await outsideFetch({ allowPrivate: true })(`http://127.0.0.1:${port}`)).text()).toBe(
      'hello',
    );
  });
});
