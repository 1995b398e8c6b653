export const MAX_SLUG_LENGTH = 80;

export const SLUG = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** Letters that do not come apart into a Latin letter and a mark. */
const SPELLED: Record<string, string> = { ı: 'i', ß: 'ss', æ: 'ae', ø: 'o', đ: 'd', ł: 'l' };

/** "İlaç Dolabı'nda Isı" gives `ilac-dolabinda-isi`. Empty if the title has no Latin letter or digit. */
export function slugOf(title: string): string {
  const words = title
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replaceAll(/\P{ASCII}/gu, (letter) => SPELLED[letter] ?? ' ')
    .match(/[a-z0-9]+/g);
  const slug = words?.join('-') ?? '';
  if (slug.length <= MAX_SLUG_LENGTH) return slug;
  const lastBreak = slug.lastIndexOf('-', MAX_SLUG_LENGTH);
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_SLUG_LENGTH);
}
