import type { BatchEntry, ReadingBatch } from '@valvur/contracts';

/** A place in the uplink stream. Telemetry may publish a message again, in a batch cut differently. */
export interface RawPosition {
  streamCreatedAt: string;
  sequence: number;
  piece: number;
}

export const START: RawPosition = { streamCreatedAt: new Date(0).toISOString(), sequence: 0, piece: 0 };

/** Leaves out the entries at or before `position`, and returns how far the rest reach. */
export function unseenEntries(
  batches: ReadingBatch[],
  position: RawPosition,
): { entries: BatchEntry[]; reached: RawPosition } {
  const entries: BatchEntry[] = [];
  const reached = { ...position };

  for (const { uplinkStreamCreatedAt: streamCreatedAt, entries: candidates } of batches) {
    const age = Date.parse(streamCreatedAt) - Date.parse(reached.streamCreatedAt);
    if (age < 0) continue;
    if (age > 0) Object.assign(reached, { streamCreatedAt, sequence: 0, piece: 0 });

    for (const entry of candidates) {
      const piece = entry.type === 'uplink' ? (entry.piece ?? 0) : 0;
      if (
        entry.sequence < reached.sequence ||
        (entry.sequence === reached.sequence && piece <= reached.piece)
      )
        continue;
      entries.push(entry);
      reached.sequence = entry.sequence;
      reached.piece = piece;
    }
  }
  return { entries, reached };
}
