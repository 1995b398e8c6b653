import {
  ACCEPT_OFFER_PATH,
  type Language,
  type LetterWording,
  type Offer,
  PLAN_NAMES,
  type RequestQuote,
  type Subscription,
  type Terms,
} from '@valvur/contracts';
import { date, money } from './formats.ts';

const WORDS = {
  en: {
    request: 'Quote request',
    offer: (number: number): string => `Your offer from Valvur, no. ${number}`,
    offered: 'Your offer is attached. To accept it, sign in or create an account through the link below.',
    accept: 'See and accept the offer',
    accepted: (number: number): string => `Offer ${number} was accepted`,
    open: 'Open in the admin area',
    email: 'E-mail',
    phone: 'Phone',
    company: 'Company',
    plan: 'Plan',
    gateways: 'Gateways',
    sensors: 'Sensors',
    first: 'First invoice, without VAT',
    validUntil: 'Valid until',
    by: 'Accepted by',
  },
  tr: {
    request: 'Teklif talebi',
    offer: (number: number): string => `Valvur teklifiniz, no. ${number}`,
    offered: 'Teklifiniz ektedir. Kabul etmek için aşağıdaki bağlantıdan giriş yapın veya hesap oluşturun.',
    accept: 'Teklifi incele ve kabul et',
    accepted: (number: number): string => `${number} numaralı teklif kabul edildi`,
    open: 'Yönetim alanında aç',
    email: 'E-posta',
    phone: 'Telefon',
    company: 'Şirket',
    plan: 'Plan',
    gateways: 'Ağ geçidi',
    sensors: 'Sensör',
    first: 'İlk fatura, KDV hariç',
    validUntil: 'Son geçerlilik',
    by: 'Kabul eden',
  },
};

export function planFacts(
  { plan, quantities }: Pick<Terms, 'plan' | 'quantities'>,
  language: Language,
): [string, string][] {
  const words = WORDS[language];
  return [
    [words.plan, PLAN_NAMES[plan][language]],
    [words.gateways, String(quantities.gateway)],
    [words.sensors, String(quantities.sensor)],
  ];
}

export function quoteRequestLetter(request: RequestQuote, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: `${words.request}: ${[request.name, request.companyName].filter(Boolean).join(', ')}`,
    paragraphs: request.message ? [request.message] : [],
    facts: [[words.email, request.email], [words.phone, request.phone], ...planFacts(request, language)],
    link: { label: words.open, path: '/admin/offer/quotes' },
  };
}

export function offerLetter(offer: Offer, token: string, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: words.offer(offer.number),
    paragraphs: [offer.note, words.offered].filter(Boolean),
    facts: [
      ...planFacts(offer.terms, language),
      [words.first, money(offer.firstInvoice.net, offer.terms.currency, language)],
      [words.validUntil, date(offer.validUntil, language)],
    ],
    link: { label: words.accept, path: `${ACCEPT_OFFER_PATH}?token=${token}` },
  };
}

export function acceptedLetter(offer: Offer, subscription: Subscription, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: words.accepted(offer.number),
    paragraphs: [],
    facts: [
      [words.company, subscription.companyName],
      [words.by, subscription.acceptedBy],
      ...planFacts(offer.terms, language),
    ],
    link: { label: words.open, path: '/admin/subscriptions' },
  };
}
