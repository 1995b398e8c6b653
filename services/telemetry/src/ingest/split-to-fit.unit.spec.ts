import { randomUUID } from 'node:crypto';
import type { BatchedReading, BatchedUplink } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { MAX_BATCH_BYTES, splitToFit } from './split-to-fit.ts';

function uplink(sequence: number, count: number, kind: string): BatchedUplink {
  const sensorId = randomUUID();
  const readings = Array.from({ length: count }, (_, n): BatchedReading => [
    sensorId,
    kind,
    (-Math.PI * n) / 1e300,
  ]);
  return { type: 'uplink', sequence, arrivalMicros: 1.8e15, gatewayId: randomUUID(), online: true, readings };
}

describe('splitToFit', () => {
  it('leaves a small batch whole', () => {
    const entries = [uplink(1, 5, 'Temperature'), { type: 'tick' as const, sequence: 2, arrivalMicros: 1 }];
    expect(splitToFit(entries)).toEqual([entries]);
  });

  it('fits the largest possible uplinks, keeping every reading in order', () => {
    const entries = [
      uplink(1, 3, 'a'),
      uplink(2, 10_000, '界'.repeat(100)),
      uplink(3, 10_000, '"'.repeat(100)),
    ];

    const parts = splitToFit(entries) as BatchedUplink[][];

    expect(Math.max(...parts.map((part) => Buffer.byteLength(JSON.stringify(part))))).toBeLessThan(
      MAX_BATCH_BYTES,
    );
    expect(parts.flat().flatMap(({ readings }) => readings)).toEqual(
      entries.flatMap(({ readings }) => readings),
    );
    expect(
      parts
        .flat()
        .filter(({ sequence }) => sequence === 2)
        .map(({ piece }) => piece),
    ).toEqual([0, 1, 2, 3, 4]);
  });
});
