/**
 * The same rule as the API's search. Lower-casing alone is wrong in one language or the other: `I` is `ı` in
 * Turkish and `i` in English, and `İ` becomes two characters. So all four count as one letter.
 */
export function matchesSearch(text: string, search: string): boolean {
  return fold(text).includes(fold(search.trim()));
}

function fold(text: string): string {
  return text.normalize().replaceAll(/[Iİı]/g, 'i').toLowerCase();
}
