import type { IncomingHttpHeaders } from 'node:http';
import { combineRanges, parse } from 'range-parser';
import type { ByteRange } from './blob-store.ts';

/** The parser's code for ranges that are well formed, but lie past the end. */
const PAST_THE_END = 2;

/** What a request asks of a file. HTTP lets a server answer any `Range` that it does not care for with the whole. */
export function rangeWanted(
  { range, 'if-range': knownVersion }: IncomingHttpHeaders,
  file: { bytes: number; etag: string },
): ByteRange | 'whole' | 'past-the-end' {
  // A part of this version would corrupt a download that began with another.
  if (!range || (knownVersion !== undefined && knownVersion !== file.etag)) return 'whole';

  const { type, code, ranges } = parse(file.bytes, range);
  if (type !== 'bytes') return 'whole';
  const [first, ...others] = combineRanges(ranges);
  if (!first) return code === PAST_THE_END ? 'past-the-end' : 'whole';
  return others.length > 0 ? 'whole' : { start: first.start, end: first.end };
}
