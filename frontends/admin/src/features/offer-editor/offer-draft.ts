import {
  type ExtraLine,
  type Item,
  type Language,
  OfferDetails,
  type PublicPrices,
  type Terms,
} from '@valvur/contracts';
import { type DraftForm, moneyText, type ParsedDraft } from '@valvur/sdk/panel';
import { z } from 'zod';
import { NumberReader } from '../../forms/number-reader.ts';
import { moneyTexts, percentText } from '../../forms/number-texts.ts';

export type ExtraLineDraft = Record<keyof ExtraLine, string>;

export interface OfferDraft
  extends Omit<OfferDetails, 'terms' | 'extraLines' | 'validUntil'>, Pick<Terms, 'plan' | 'currency'> {
  quantities: Record<Item, string>;
  unitAmounts: Record<Item, string>;
  maintenanceAmounts: Record<Item, string>;
  discountPercent: string;
  minimumTermMonths: string;
  extraLines: ExtraLineDraft[];
  validUntil: string | undefined;
}

export type OfferForm = DraftForm<OfferDraft, OfferDetails>;

const Priced = OfferDetails.pick({ terms: true, extraLines: true });
export type Priced = z.infer<typeof Priced>;

/** `language` is the editor's, which decides the decimal mark. */
export function offerDraftOf(offer: OfferDetails, language: Language): OfferDraft {
  const { request, name, email, companyName, note, office, country, validUntil, terms } = offer;
  return {
    request,
    name,
    email,
    companyName,
    note,
    office,
    country,
    validUntil,
    language: offer.language,
    plan: terms.plan,
    currency: terms.currency,
    quantities: { gateway: String(terms.quantities.gateway), sensor: String(terms.quantities.sensor) },
    unitAmounts: moneyTexts(terms.unitAmounts, language),
    maintenanceAmounts: moneyTexts(terms.maintenanceAmounts, language),
    discountPercent: percentText(terms.discountPercent, language),
    minimumTermMonths: String(terms.minimumTermMonths),
    extraLines: offer.extraLines.map(({ description, quantity, unitAmount }) => ({
      description,
      quantity: String(quantity),
      unitAmount: moneyText(unitAmount, language),
    })),
  };
}

/** Another plan or currency takes its prices from the list. A term that was typed stays between rentals. */
export function repriced(
  draft: OfferDraft,
  choice: Partial<Pick<Terms, 'plan' | 'currency'>>,
  list: PublicPrices,
  language: Language,
): OfferDraft {
  const next = { ...draft, ...choice };
  const prices = list.prices[next.currency];
  const becomesRental = draft.plan === 'purchase' && next.plan !== 'purchase';
  return {
    ...next,
    unitAmounts: moneyTexts(prices[next.plan], language),
    maintenanceAmounts: moneyTexts(prices.maintenance, language),
    minimumTermMonths: becomesRental ? String(list.minimumTermMonths) : draft.minimumTermMonths,
  };
}

export function parseOffer(draft: OfferDraft, today: string): ParsedDraft<OfferDraft, OfferDetails> {
  const { request, name, email, companyName, note, office, country, language } = draft;
  const read = new NumberReader();
  const validUntil = read.day('validUntil', draft.validUntil, today);
  if (!country) read.refuse('country', 'fault.empty');
  return read.parse(OfferDetails, {
    request,
    name,
    email,
    companyName,
    note,
    office,
    country,
    language,
    validUntil,
    ...readPriced(draft, read),
  });
}

/** What the totals need, as soon as the numbers are sound. */
export function pricedOf(draft: OfferDraft): Priced | undefined {
  const read = new NumberReader();
  const extraLines = draft.extraLines.map((extra) => ({
    ...extra,
    description: extra.description.trim() || '…',
  }));
  return read.parse(Priced, readPriced({ ...draft, extraLines }, read)).value;
}

function readPriced(draft: OfferDraft, read: NumberReader): Priced {
  const { plan, currency, quantities } = draft;
  return {
    terms: {
      plan,
      currency,
      quantities: {
        gateway: read.whole('terms.quantities.gateway', quantities.gateway),
        sensor: read.whole('terms.quantities.sensor', quantities.sensor),
      },
      unitAmounts: read.moneyPerItem('terms.unitAmounts', draft.unitAmounts),
      maintenanceAmounts: read.moneyPerItem('terms.maintenanceAmounts', draft.maintenanceAmounts),
      discountPercent: read.percent('terms.discountPercent', draft.discountPercent.trim() || '0'),
      minimumTermMonths:
        plan === 'purchase' ? 0 : read.whole('terms.minimumTermMonths', draft.minimumTermMonths),
    },
    extraLines: draft.extraLines.map(({ description, quantity, unitAmount }, index) => ({
      description,
      quantity: read.whole(`extraLines.${index}.quantity`, quantity),
      unitAmount: read.money(`extraLines.${index}.unitAmount`, unitAmount),
    })),
  };
}
