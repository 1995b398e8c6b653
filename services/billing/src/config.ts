import { CurrencyCode, DEFAULT_TIME_ZONE, TimeZone } from '@valvur/contracts';
import { HttpUrl, limit, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const BillingConfig = StatefulConfig.extend({
  BILLING_TIME_ZONE: TimeZone.default(DEFAULT_TIME_ZONE).describe(
    'Where a day of an invoice or a promotion begins',
  ),
  QUOTE_REQUESTS_PER_HOUR: limit(5).describe('From one client address'),

  IYZICO_URL: HttpUrl.default('https://api.iyzipay.com').describe('Its sandbox has another'),
  IYZICO_API_KEY: z.string().optional().describe('Unset, no cards are taken and iyzico is never called'),
  IYZICO_SECRET_KEY: z.string().optional().describe('Goes with the API key'),
  IYZICO_CURRENCIES: z
    .string()
    .default('TRY')
    .transform((text) => text.split(/\s*,\s*/))
    .pipe(z.array(CurrencyCode))
    .describe('Those that are enabled on the account, with commas'),
  IYZICO_TIMEOUT_MS: limit(15_000).describe('How long iyzico may stay silent'),
}).superRefine(({ IYZICO_API_KEY: key, IYZICO_SECRET_KEY: secret }, context) => {
  if (Boolean(key) === Boolean(secret)) return;
  context.addIssue({
    code: 'custom',
    path: [key ? 'IYZICO_SECRET_KEY' : 'IYZICO_API_KEY'],
    message: 'Is needed',
  });
});
export type BillingConfig = z.infer<typeof BillingConfig>;
