import {
  estimateOf,
  monthsPerPeriod,
  type Offer,
  periodsInTerm,
  PLAN_NAMES,
  type Seller,
} from '@valvur/contracts';
import { writePdf } from '@valvur/kit/pdf';
import { countryName, date, money } from '../letters/formats.ts';
import { billPart, headingOf, headOf } from './parts.ts';
import { WORDS } from './words.ts';

export function offerPdf(offer: Offer, seller: Seller, paymentDays: number): Promise<Buffer> {
  const { language, terms } = offer;
  const words = WORDS[language];
  const title = `${words.offer} ${offer.number}`;
  const isRental = terms.plan !== 'purchase';
  const boundMonths = periodsInTerm(terms) * monthsPerPeriod(terms.plan);
  const conditions = [
    words[terms.plan](money(estimateOf(terms, 0).later, terms.currency, language)),
    isRental && terms.minimumTermMonths > 0 && words.minimumTerm(boundMonths),
    isRental && terms.discountPercent > 0 && words.discountFor(boundMonths),
    words.payWithin(paymentDays),
    words.howToAccept,
  ];

  return writePdf({
    title,
    language,
    footnote: `${seller.legalName} · ${title}`,
    madeAt: new Date(offer.createdAt),
    content: [
      ...headOf({
        title,
        seller,
        buyer: [offer.companyName, offer.name, offer.email, countryName(offer.country, language)].filter(
          Boolean,
        ),
        facts: [
          [words.plan, PLAN_NAMES[terms.plan][language]],
          [words.validUntil, date(offer.validUntil, language)],
        ],
        language,
      }),
      offer.note ? { text: offer.note, margin: [0, 0, 0, 12] } : [],
      headingOf(words.firstInvoice),
      ...billPart(offer.firstInvoice, terms.currency, language),
      headingOf(words.terms),
      { ul: conditions.filter((condition) => condition !== false), lineHeight: 1.35 },
    ],
  });
}
