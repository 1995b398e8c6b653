import { describe, expect, it } from 'vitest';
import { ContactBook } from './contact-book.ts';
import type { KnownSensor } from './known-gateway.ts';
import type { HeardUplink } from './screening.ts';

const sensor = { id: 'sensor', gatewayId: 'gateway' } as KnownSensor;

function openBook() {
  const book = new ContactBook();
  function hear(seconds: number, online = true) {
    const uplink = { gateway: { id: 'gateway' }, arrivalMicros: seconds * 1e6, topic: 'tele/code/SENSOR' };
    book.noteMessage({ ...uplink, decoded: { facts: {} } } as HeardUplink, online);
  }
  function takeAt(seconds: number) {
    book.noteTick(seconds * 1e6);
    return book.take();
  }
  return { book, hear, takeAt };
}

describe('the contact book', () => {
  it('reports a change of presence at once, and last-seen times every ten seconds', () => {
    const { hear, takeAt } = openBook();
    takeAt(100);

    hear(101);
    expect(takeAt(101)?.gateways).toMatchObject([{ online: true, atMicros: 101e6 }]);
    hear(102);
    hear(103);
    expect(takeAt(109)).toBeUndefined();
    expect(takeAt(110)).toMatchObject({ gateways: [{ atMicros: 103e6 }], completeUntilMicros: 110e6 });
    expect(takeAt(120)?.gateways).toEqual([]);
    hear(121, false);
    expect(takeAt(121)).toMatchObject({ gateways: [{ online: false }], completeUntilMicros: undefined });
  });

  it('tells nothing more of a gateway that it is told to forget', () => {
    const { book, hear, takeAt } = openBook();
    hear(1);
    book.noteReading(sensor, 'Temperature', 5, 1e6);

    book.forget('gateway');

    expect(takeAt(100)).toMatchObject({ gateways: [], sensors: [] });
  });
});
