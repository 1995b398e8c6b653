import { Name, type Site, SiteDetails } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export interface SiteDraft {
  name: string;
  address: string;
  coordinates: string;
  timeZone: string | undefined;
}

const DEGREES = /^[+-]?\d+([.,]\d+)?$/;

export function draftOfSite({ name, address, coordinates, timeZone }: Site): SiteDraft {
  return {
    name,
    address: address ?? '',
    coordinates: coordinates ? formatCoordinates(coordinates) : '',
    timeZone,
  };
}

export function parseSite(draft: SiteDraft): ParsedDraft<SiteDraft, SiteDetails> {
  const { timeZone } = draft;
  const name = Name.safeParse(draft.name).data;
  const address = SiteDetails.shape.address.safeParse(draft.address.trim() || null).data;
  const coordinates = parseCoordinates(draft.coordinates);

  if (name && timeZone && address !== undefined && coordinates !== undefined) {
    return { value: { name, address, coordinates, timeZone }, errors: {} };
  }
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      address: address === undefined ? 'form.line.invalid' : undefined,
      coordinates: coordinates === undefined ? 'site.coordinates.invalid' : undefined,
      timeZone: timeZone ? undefined : 'form.choose',
    },
  };
}

/** With points in both languages, as maps write and read them. Seven places are about a centimetre. */
export function formatCoordinates({ latitude, longitude }: NonNullable<Site['coordinates']>): string {
  const format = new Intl.NumberFormat('en', { maximumFractionDigits: 7 });
  return `${format.format(latitude)}, ${format.format(longitude)}`;
}

/** Null for an empty field, and undefined for anything but a latitude and a longitude. */
function parseCoordinates(typed: string): Site['coordinates'] | undefined {
  const text = typed.trim().replaceAll('−', '-');
  if (text === '') return null;

  // Without a point in the text, a comma between digits is a decimal comma: `41,008` is one number.
  const parts = text.split(text.includes('.') ? /[,;\s]+/ : /\s*;\s*|,?\s+/);
  if (parts.length !== 2 || !parts.every((part) => DEGREES.test(part))) return undefined;
  const [latitude, longitude] = parts.map((part) => Number(part.replace(',', '.')));
  return SiteDetails.shape.coordinates.safeParse({ latitude, longitude }).data;
}
