import type { BatchedReading, BatchEntry } from '@valvur/contracts';

/** Under NATS's default limit of 1 MiB a message. */
export const MAX_BATCH_BYTES = 900_000;

const ENTRY_BYTES = 200;

/** An upper bound without serialising: the id, the longest number and time, and up to three bytes a character. */
function bytesOf([, kind]: BatchedReading): number {
  return 90 + 3 * kind.length;
}

/**
 * Splits entries into parts that each fit one message. An uplink too large for one is itself divided;
 * its pieces share a sequence and are told apart by `piece`.
 */
export function splitToFit(entries: BatchEntry[]): BatchEntry[][] {
  const parts: BatchEntry[][] = [];
  let room = 0;

  function place(entry: BatchEntry, bytes: number): void {
    if (bytes > room) {
      parts.push([]);
      room = MAX_BATCH_BYTES;
    }
    parts.at(-1)?.push(entry);
    room -= bytes;
  }

  for (const entry of entries) {
    if (entry.type !== 'uplink') {
      place(entry, ENTRY_BYTES + (entry.type === 'test' ? bytesOf(entry.reading) : 0));
      continue;
    }
    let bytes = ENTRY_BYTES;
    let start = 0;
    let piece = 0;
    entry.readings.forEach((reading, index) => {
      if (bytes + bytesOf(reading) > MAX_BATCH_BYTES) {
        place({ ...entry, piece: piece++, readings: entry.readings.slice(start, index) }, bytes);
        bytes = ENTRY_BYTES;
        start = index;
      }
      bytes += bytesOf(reading);
    });
    place(piece === 0 ? entry : { ...entry, piece, readings: entry.readings.slice(start) }, bytes);
  }
  return parts;
}
