import { parseJson } from '../json.ts';

/**
 * A whole string, so that its content is passed over; or a bare `nan` or `inf`; or the mark before a missing value.
 * The string's closing quote is optional, or each stray quote would scan to the end again.
 */
const STRING_OR_FAULT = /"(?:[^"\\]|\\.)*"?|-?\b(?:nan|inf)\b|:(?=\s*[,}])|\[(?=\s*,)|,(?=\s*[,\]])/gis;

/** Parses JSON as Tasmota writes it when a sensor has failed. Undefined if it is not even that. */
export function parseLenientJson(text: string): unknown {
  const parsed = parseJson(text);
  return parsed === undefined ? parseJson(text.replace(STRING_OR_FAULT, repair)) : parsed;
}

function repair(match: string): string {
  if (match.startsWith('"')) return match;
  return match.length === 1 ? `${match}null` : 'null';
}
