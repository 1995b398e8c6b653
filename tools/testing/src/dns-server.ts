import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { AUTHORITATIVE_ANSWER, decode, encode } from 'dns-packet';

export interface TestDns {
  /** For identity's `DNS_SERVERS` setting. */
  readonly setting: string;
  /** TXT records by name; set one to publish it. */
  readonly txt: Map<string, string>;
  readonly stop: () => void;
}

/** A name server on loopback that knows only what a test tells it. */
export async function startDnsServer(): Promise<TestDns> {
  const txt = new Map<string, string>();
  const socket = createSocket('udp4', (packet, { port, address }) => {
    const { id, questions = [] } = decode(packet);
    const answers = questions.flatMap(({ name }) => {
      const data = txt.get(name.toLowerCase());
      return data === undefined ? [] : [{ type: 'TXT' as const, name, data }];
    });
    socket.send(
      encode({ type: 'response', id, flags: AUTHORITATIVE_ANSWER, questions, answers }),
      port,
      address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { setting: JSON.stringify([`127.0.0.1:${socket.address().port}`]), txt, stop: () => socket.close() };
}
