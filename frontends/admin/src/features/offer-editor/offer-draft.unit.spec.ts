import type { PublicPrices, QuoteRequest } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { offerDraftOf, parseOffer, pricedOf, repriced } from './offer-draft.ts';
import { proposedOffer } from './proposed-offer.ts';

const TODAY = '2028-02-01';
const pricesTimes = (factor: number) => ({
  rental_monthly: { gateway: 1000 * factor, sensor: 199 * factor },
  rental_yearly: { gateway: 10_000 * factor, sensor: 1990 * factor },
  purchase: { gateway: 30_000 * factor, sensor: 5000 * factor },
  maintenance: { gateway: 3000 * factor, sensor: 500 * factor },
});
const LIST: PublicPrices = {
  prices: { EUR: pricesTimes(1), TRY: pricesTimes(50) },
  minimumTermMonths: 12,
  sample: false,
  promotion: { percent: 5, startsOn: TODAY, endsOn: TODAY },
  timeZone: 'Europe/Istanbul',
};
const quote: QuoteRequest = {
  id: '0198c5f2-7c1e-7000-8000-000000000001',
  name: 'Test Buyer',
  email: 'buyer@example.com',
  phone: '5550000000',
  companyName: 'Example',
  message: '',
  language: 'en',
  plan: 'rental_monthly',
  currency: 'TRY',
  quantities: { gateway: 2, sensor: 7 },
  state: 'new',
  promotionPercent: 12.5,
  receivedAt: '2028-01-20T10:00:00Z',
};
const proposal = proposedOffer({ quote }, LIST, { today: TODAY, language: 'tr' });
const draft = offerDraftOf(proposal, 'tr');

it("answers a quote with today's prices and the promotion that the visitor saw", () => {
  expect(proposal).toMatchObject({
    request: { type: 'quote', id: quote.id },
    office: 'TR',
    language: 'en',
    validUntil: '2028-03-02',
    terms: { unitAmounts: { gateway: 50_000, sensor: 9950 }, discountPercent: 12.5, minimumTermMonths: 12 },
  });
});

it("starts from nothing with today's promotion", () => {
  expect(proposedOffer({}, LIST, { today: TODAY, language: 'en' })).toMatchObject({
    request: null,
    office: 'EE',
    terms: { currency: 'EUR', discountPercent: 5 },
  });
});

it('saves an untouched draft as it was proposed', () => {
  expect([draft.unitAmounts.sensor, draft.discountPercent]).toEqual(['99,50', '12,5']);
  expect(parseOffer(draft, TODAY).value).toEqual(proposal);
});

it('takes the prices of another plan and currency from the list, and gives a purchase no term', () => {
  const bought = repriced(draft, { plan: 'purchase', currency: 'EUR' }, LIST, 'en');
  expect(parseOffer(bought, TODAY).value?.terms).toMatchObject({
    unitAmounts: { gateway: 30_000 },
    maintenanceAmounts: { sensor: 500 },
    minimumTermMonths: 0,
  });
  expect(
    repriced({ ...bought, minimumTermMonths: '0' }, { plan: 'rental_yearly' }, LIST, 'en').minimumTermMonths,
  ).toBe('12');
});

it('names every fault at once, with limits in major units', () => {
  const { value, faults } = parseOffer(
    {
      ...draft,
      email: 'nobody',
      validUntil: '2028-01-31',
      quantities: { gateway: '0', sensor: '1.5' },
      unitAmounts: { gateway: '1.250', sensor: '10000000,01' },
      discountPercent: '100,5',
      extraLines: [{ description: '', quantity: '1', unitAmount: '5' }],
    },
    TODAY,
  );
  expect(value).toBeUndefined();
  expect(faults).toEqual({
    email: { id: 'fault.email' },
    validUntil: { id: 'fault.pastDay' },
    'terms.quantities.gateway': { id: 'fault.tooSmall', limit: 1 },
    'terms.quantities.sensor': { id: 'fault.wholeNumber' },
    'terms.unitAmounts.gateway': { id: 'fault.money' },
    'terms.unitAmounts.sensor': { id: 'fault.tooBig', limit: 10_000_000 },
    'terms.discountPercent': { id: 'fault.tooBig', limit: 100 },
    'extraLines.0.description': { id: 'fault.empty' },
  });
});

it('has totals before it has a recipient, and none from a number that is refused', () => {
  expect(pricedOf({ ...draft, email: '' })?.terms).toEqual(proposal.terms);
  expect(pricedOf({ ...draft, discountPercent: 'ten' })).toBeUndefined();
});
