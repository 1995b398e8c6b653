import { Parser, type ParserEvent } from '@nats-io/nats-core/internal';
import { expect, it } from 'vitest';
import { tolerateCarriageReturns } from './carriage-returns.ts';

// A second call must change nothing.
tolerateCarriageReturns();
tolerateCarriageReturns();

const text = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);

it('reads a line that holds carriage returns, wherever the packets divide it', () => {
  const stream = new TextEncoder().encode('MSG in.a\rb 7 reply.c\rd 3\r\none\r\nMSG in.e 7 3\r\ntwo\r\n');

  for (let cut = 1; cut < stream.length; cut++) {
    const read: string[] = [];
    const push = ({ msg, data }: ParserEvent) =>
      void read.push(`${text(msg?.subject)} ${msg?.sid} ${text(data)}`.replace('?', ''));
    const parser = new Parser({ push });

    parser.parse(stream.slice(0, cut));
    parser.parse(stream.slice(cut));

    expect(read, `cut at ${cut}`).toEqual(['in.ab 7 one', 'in.e 7 two']);
  }
});
