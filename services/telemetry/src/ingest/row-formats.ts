import type { ReadingRows } from './reading-rows.ts';

/** PostgreSQL's binary COPY begins with this signature, no flags and no extension. */
const COPY_HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');

/** The count of fields, then each field's length and value. */
const ROW_BYTES = 2 + (4 + 4) + (4 + 8) + (4 + 8) + (4 + 1);

/** PostgreSQL counts time from the year 2000. */
const POSTGRES_EPOCH_MICROS = Date.UTC(2000, 0) * 1000;

/** A PostgreSQL array literal of numbers or ids. The driver would quote and escape each. */
export function arrayOf(items: number[] | string[]): string {
  return `{${items.join(',')}}`;
}

/** Each row has a series, a time, a value and whether it is backfill. */
export function binaryCopyOf({ seriesIds, micros, values, backfill }: ReadingRows): Uint8Array {
  const bytes = new Uint8Array(COPY_HEADER.length + seriesIds.length * ROW_BYTES + 2);
  const view = new DataView(bytes.buffer);
  bytes.set(COPY_HEADER);

  let at = COPY_HEADER.length;
  for (let row = 0; row < seriesIds.length; row++, at += ROW_BYTES) {
    view.setInt16(at, 4);
    view.setInt32(at + 2, 4);
    view.setInt32(at + 6, seriesIds[row] ?? 0);
    view.setInt32(at + 10, 8);
    view.setBigInt64(at + 14, BigInt((micros[row] ?? 0) - POSTGRES_EPOCH_MICROS));
    view.setInt32(at + 22, 8);
    view.setFloat64(at + 26, values[row] ?? 0);
    view.setInt32(at + 34, 1);
    view.setInt8(at + 38, backfill[row] ?? 0);
  }
  view.setInt16(at, -1);
  return bytes;
}
