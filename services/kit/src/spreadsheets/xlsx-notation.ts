const LETTERS = 26;
const BEFORE_A = 'A'.charCodeAt(0) - 1;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A workbook counts days from the end of 1899. */
const DAYS_BEFORE_1970 = 25_569;

/** 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(BEFORE_A + 1 + (index % LETTERS));
  return index < LETTERS ? last : columnLetters(Math.floor(index / LETTERS) - 1) + last;
}

/** Of a reference such as `B7`: column 1, row 7. */
export function placeOf(reference: string): { column: number; row: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!letters) return undefined;
  const count = letters.split('').reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - BEFORE_A, 0);
  return { column: count - 1, row: Number(digits) };
}

/** A microsecond late, or a reader that rounds down would show 00:30 as 00:29:59.999. */
export function serialOfTime(unixMs: number): number {
  return (unixMs + 0.001) / DAY_MS + DAYS_BEFORE_1970;
}

export function timeOfSerial(serial: number): number {
  return Math.round((serial - DAYS_BEFORE_1970) * DAY_MS);
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** What XML cannot hold is written as `_x0007_`, and so is an underscore that would be taken for that. */
export function escapeText(text: string): string {
  return text.replaceAll(
    /[&<>"\uFFFE\uFFFF]|[^\P{Cc}\t\n]|_(?=x[\dA-Fa-f]{4}_)/gu,
    (character) =>
      ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** For text whose entities the XML parser has already replaced. */
export function unescapeText(text: string): string {
  return text.replaceAll(/_x([\dA-Fa-f]{4})_/g, (_match, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
