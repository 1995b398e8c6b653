import type { BatchEntry, ReadingBatch } from '@valvur/contracts';

/** A place in the uplink stream. Telemetry may publish a message again, in a batch cut differently. */
export interface RawPosition {
  streamCreatedAt: string;
  sequence: number;
  arrivalMicros: number;
  piece: number;
}

export const START: RawPosition = {
  streamCreatedAt: new Date(0).toISOString(),
  sequence: 0,
  arrivalMicros: 0,
  piece: 0,
};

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
    if (age > 0) Object.assign(reached, START, { streamCreatedAt });

    for (const entry of candidates) {
      const piece = entry.type === 'uplink' ? (entry.piece ?? 0) : 0;
      if (!isBeyond(entry, piece, reached)) continue;
      entries.push(entry);
      reached.sequence = entry.sequence;
      reached.arrivalMicros = entry.arrivalMicros;
      reached.piece = piece;
    }
  }
  return { entries, reached };
}

/** Either is enough: a clock can step back, and a stream that lost its tail uses sequences again. */
function isBeyond({ sequence, arrivalMicros }: BatchEntry, piece: number, position: RawPosition): boolean {
  if (sequence > position.sequence || arrivalMicros > position.arrivalMicros) return true;
  return sequence === position.sequence && piece > position.piece;
}
