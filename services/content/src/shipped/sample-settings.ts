import type { Office, SiteSettings } from '@valvur/contracts';

function sampleOffice(name: Office['name'], country: Office['name'], email: string): Office {
  return {
    name,
    address: {
      tr: `[Cadde ve numara]\n[Posta kodu, şehir], ${country.tr}`,
      en: `[Street and number]\n[Postcode, city], ${country.en}`,
    },
    phone: null,
    email,
    // Their front pages, since any account that we made up could be somebody's.
    instagramUrl: 'https://www.instagram.com/',
    whatsappUrl: 'https://www.whatsapp.com/',
    sample: true,
  };
}

/** Placeholders, which nobody could take for a real office or customer. */
export const SAMPLE_SETTINGS: SiteSettings = {
  offices: {
    EE: sampleOffice(
      { tr: 'Estonya ofisi', en: 'Estonia office' },
      { tr: 'Estonya', en: 'Estonia' },
      'estonia@valvur.example',
    ),
    TR: sampleOffice(
      { tr: 'Türkiye ofisi', en: 'Türkiye office' },
      { tr: 'Türkiye', en: 'Türkiye' },
      'turkiye@valvur.example',
    ),
  },
  testimonial: {
    quote: {
      tr: 'Burada bir müşterinizin kendi sözleri yer alır: neyi izliyorlardı, alarm geldiğinde ne yaptılar ve neyi kurtardılar.',
      en: "A customer's own words go here: what they were watching, what they did when the alarm came, and what it saved.",
    },
    author: { tr: '[Ad, görev ve kurum]', en: '[Name, role and organisation]' },
    sample: true,
  },
  salesEmail: 'sales@valvur.example',
  supportEmail: 'support@valvur.example',
  staffLanguage: 'tr',
};
