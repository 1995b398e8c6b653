import { PassThrough, Readable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { inBatches } from './in-batches.ts';

const TEN = { count: 10, bytes: Infinity, bytesOf: () => 1, paceMsAfter: () => 0 };

describe('inBatches', () => {
  it('passes a lone item on without waiting for another', async () => {
    const source = new PassThrough({ objectMode: true });
    const batches: number[][] = [];
    const done = inBatches<number>(
      source,
      TEN,
      async (batch) => void batches.push(batch),
      () => source.end(),
    );

    source.write(1);

    await vi.waitFor(() => expect(batches).toEqual([[1]]));
    source.end();
    await done;
  });

  it('reads at most one batch ahead of a slow handler', async () => {
    let produced = 0;
    async function* source() {
      while (produced < 100) yield ++produced;
    }
    const ahead: number[] = [];
    const handled: number[] = [];

    await inBatches(
      source(),
      TEN,
      async (batch) => {
        await new Promise(setImmediate);
        handled.push(...batch);
        ahead.push(produced - handled.length);
      },
      () => undefined,
    );

    expect(handled).toEqual(Array.from({ length: 100 }, (_, index) => index + 1));
    expect(Math.max(...ahead)).toBe(10);
  });

  it('closes a batch of large items early', async () => {
    const sizes: number[] = [];
    const limits = { count: 10, bytes: 100, bytesOf: (bytes: number) => bytes, paceMsAfter: () => 0 };

    await inBatches<number>(
      Readable.from(Array(6).fill(50)),
      limits,
      async ({ length }) => void sizes.push(length),
      () => undefined,
    );

    expect(sizes).toEqual([2, 2, 2]);
  });

  it('lets neither the first batch nor a full one wait for its pace', async () => {
    const sizes: number[] = [];

    await inBatches<number>(
      Readable.from(Array(30).fill(1)),
      { ...TEN, paceMsAfter: () => 3_600_000 },
      async ({ length }) => {
        sizes.push(length);
        await new Promise(setImmediate);
      },
      () => undefined,
    );

    expect(sizes).toEqual([10, 10, 10]);
  });

  it('stops an idle source when the handler fails', async () => {
    const source = new PassThrough({ objectMode: true });
    source.write(1);

    const done = inBatches(
      source,
      TEN,
      () => Promise.reject(new Error('Broken')),
      () => source.end(),
    );

    await expect(done).rejects.toThrow('Broken');
  });
});
