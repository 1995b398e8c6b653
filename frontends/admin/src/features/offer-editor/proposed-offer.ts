import { type Language, type OfferDetails, type PublicPrices, termsFrom } from '@valvur/contracts';
import { daysAfter } from '../../forms/days.ts';
import type { OfferOrigin } from '../offers/offer-origin.ts';

const VALID_DAYS = 30;

/** A new offer before anybody has edited it. */
export function proposedOffer(
  { quote, demo, offer }: OfferOrigin,
  prices: PublicPrices,
  editor: { today: string; language: Language },
): OfferDetails {
  const validUntil = daysAfter(editor.today, VALID_DAYS);
  if (offer) return { ...offer, validUntil };

  const asker = quote ?? demo;
  const language = asker?.language ?? editor.language;
  const currency = quote?.currency ?? (language === 'tr' ? 'TRY' : 'EUR');
  const office = currency === 'TRY' ? 'TR' : 'EE';
  return {
    request: asker ? { type: quote ? 'quote' : 'demo', id: asker.id } : null,
    name: asker?.name ?? '',
    email: asker?.email ?? '',
    companyName: quote?.companyName ?? '',
    note: '',
    office,
    country: office,
    language,
    terms: termsFrom(prices, {
      plan: quote?.plan ?? 'rental_monthly',
      currency,
      quantities: quote?.quantities ?? { gateway: 1, sensor: 1 },
      // What the visitor was shown stands, even if the promotion has ended since.
      discountPercent: quote?.promotionPercent ?? prices.promotion?.percent ?? 0,
    }),
    extraLines: [],
    validUntil,
  };
}
