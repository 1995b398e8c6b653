/**
 * A whole string, so that its content is passed over; or a bare `nan` or `inf`; or a colon with no value.
 * The string's closing quote is optional, or each stray quote would scan to the end again.
 */
const STRING_OR_FAULT = /"(?:[^"\\]|\\.)*"?|-?\b(?:nan|inf)\b|:(?=\s*[,}])/gis;

/** Parses JSON as Tasmota writes it when a sensor has failed. Undefined if it is not even that. */
export function parseLenientJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseRepaired(text);
  }
}

function parseRepaired(text: string): unknown {
  const repaired = text.replace(STRING_OR_FAULT, (match) => {
    if (match.startsWith('"')) return match;
    return match === ':' ? ':null' : 'null';
  });
  try {
    return JSON.parse(repaired);
  } catch {
    return undefined;
  }
}
