import type { BillingSettings, PriceListDetails, Seller } from '@valvur/contracts';
import { addDays } from '../calendar/days.ts';

const PROMOTION = { percent: 20, days: 90 };

/** Round figures that show how the models compare. They are nobody's real prices. */
export function samplePrices(today: string): PriceListDetails {
  return {
    validFrom: today,
    minimumTermMonths: 12,
    sample: true,
    prices: {
      TRY: {
        rental_monthly: { gateway: 500_00, sensor: 100_00 },
        rental_yearly: { gateway: 5000_00, sensor: 1000_00 },
        purchase: { gateway: 9000_00, sensor: 2000_00 },
        maintenance: { gateway: 1500_00, sensor: 250_00 },
      },
      EUR: {
        rental_monthly: { gateway: 10_00, sensor: 2_00 },
        rental_yearly: { gateway: 100_00, sensor: 20_00 },
        purchase: { gateway: 180_00, sensor: 40_00 },
        maintenance: { gateway: 30_00, sensor: 5_00 },
      },
    },
  };
}

export function sampleSettings(today: string): BillingSettings {
  return {
    sellers: { EE: sampleSeller('Estonia'), TR: sampleSeller('Türkiye') },
    paymentDays: 14,
    vatRates: [
      { country: 'TR', from: '2023-07-10', percent: 20 },
      { country: 'EE', from: '2024-01-01', percent: 22 },
      { country: 'EE', from: '2025-07-01', percent: 24 },
    ],
    promotion: { percent: PROMOTION.percent, startsOn: today, endsOn: addDays(today, PROMOTION.days - 1) },
  };
}

function sampleSeller(country: string): Seller {
  return {
    legalName: `[Company name], ${country}`,
    address: '[Street and number]\n[Postcode, city]',
    taxNumber: '[Tax number]',
    bankName: '[Bank]',
    iban: '[IBAN]',
    sample: true,
  };
}
