import { z } from 'zod';
import { EmailAddress, Id, Language } from '../common/values.ts';
import { PhoneNumber } from '../identity/auth-shapes.ts';

const language = Language.optional().describe(
  'Otherwise that of the member or contact who has the address, or Turkish',
);

export const AddressAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('email'), to: EmailAddress, language }),
  z.strictObject({
    type: z.literal('sms'),
    to: PhoneNumber.describe("A member's or contact's verified number"),
    language,
  }),
]);
export type AddressAction = z.infer<typeof AddressAction>;

const IdAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('push'), id: Id.describe('A member') }),
  z.strictObject({ type: z.literal(['webhook', 'scenario']), id: Id }),
  z
    .strictObject({ type: z.literal('owners') })
    .describe("The company's owners, by e-mail, push and in the app"),
  z.strictObject({ type: z.literal('switch'), id: Id.describe('A relay or plug'), on: z.boolean() }),
]);

export const Action = z
  .discriminatedUnion('type', [...AddressAction.options, ...IdAction.options])
  .meta({ id: 'Action' });
export type Action = z.infer<typeof Action>;

/** An address is personal data, so events refer to it by id. */
export const RecordedAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['email', 'sms']), addressId: Id, language: Language.optional() }),
  ...IdAction.options,
]);
export type RecordedAction = z.infer<typeof RecordedAction>;
