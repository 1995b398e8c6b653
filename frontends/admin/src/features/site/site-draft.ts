import { type Office, type OfficeCountry, SiteSettings, type Testimonial } from '@valvur/contracts';
import { parseByContract, type ParsedDraft } from '@valvur/sdk/panel';

export interface SiteDraft extends Omit<SiteSettings, 'testimonial'> {
  /** Kept while it is hidden, so that unticking it by mistake loses nothing. */
  testimonial: Testimonial;
  hasTestimonial: boolean;
}

export type SamplePart = OfficeCountry | 'testimonial' | 'salesEmail' | 'supportEmail';

const NO_TESTIMONIAL: Testimonial = { quote: { tr: '', en: '' }, author: { tr: '', en: '' }, sample: false };

export function siteDraftOf({ testimonial, ...settings }: SiteSettings): SiteDraft {
  return { ...settings, testimonial: testimonial ?? NO_TESTIMONIAL, hasTestimonial: testimonial !== null };
}

export function parseSite({ hasTestimonial, ...draft }: SiteDraft): ParsedDraft<SiteDraft, SiteSettings> {
  return parseByContract(SiteSettings, {
    ...draft,
    offices: { EE: withoutBlanks(draft.offices.EE), TR: withoutBlanks(draft.offices.TR) },
    testimonial: hasTestimonial ? draft.testimonial : null,
  });
}

function withoutBlanks(office: Office): Office {
  const given = (text: string | null): string | null => text?.trim() || null;
  return {
    ...office,
    phone: given(office.phone),
    email: given(office.email),
    instagramUrl: given(office.instagramUrl),
    whatsappUrl: given(office.whatsappUrl),
  };
}

/** What still has to be filled in before the site is shown to customers. */
export function samplePartsOf({
  offices,
  testimonial,
  salesEmail,
  supportEmail,
}: SiteSettings): SamplePart[] {
  const parts: [SamplePart, boolean][] = [
    ['salesEmail', isExample(salesEmail)],
    ['supportEmail', isExample(supportEmail)],
    ['TR', offices.TR.sample || isExample(offices.TR.email)],
    ['EE', offices.EE.sample || isExample(offices.EE.email)],
    ['testimonial', testimonial?.sample ?? false],
  ];
  return parts.filter(([, isSample]) => isSample).map(([part]) => part);
}

/** Mail to this reserved domain reaches nobody. */
export function isExample(email: string | null): boolean {
  return email?.trim().toLowerCase().endsWith('.example') ?? false;
}
