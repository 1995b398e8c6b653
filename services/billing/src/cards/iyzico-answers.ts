import { HttpUrl } from '@valvur/kit';
import { z } from 'zod';

const Text = z.union([z.string(), z.number()]).transform(String);

/** Its status says how a call went; the HTTP status does not. */
export const Outcome = z.looseObject({
  status: z.enum(['success', 'failure']),
  errorCode: Text.nullish(),
  errorMessage: z.string().nullish(),
});
export type Outcome = z.infer<typeof Outcome>;

export const Form = z.object({
  token: z.string(),
  paymentPageUrl: HttpUrl,
  tokenExpireTime: z.number().default(1800),
  signature: z.string(),
});
export type Form = z.infer<typeof Form>;

export const Retrieved = z.object({
  paymentStatus: z.string(),
  paymentId: Text,
  currency: z.string(),
  basketId: z.string(),
  price: z.coerce.number(),
  paidPrice: z.coerce.number(),
  fraudStatus: z.number(),
  itemTransactions: z.array(z.object({ paymentTransactionId: Text })).min(1),
  signature: z.string(),
});
export type Retrieved = z.infer<typeof Retrieved>;

export function causeOf({ errorCode, errorMessage }: Outcome): string {
  return [errorCode, errorMessage].filter(Boolean).join(': ');
}
