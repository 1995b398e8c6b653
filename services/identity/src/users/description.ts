import { type CommandData, type DescribeUser, Name, TimeZone } from '@valvur/contracts';
import type { Account } from './accounts.ts';
import { languageIn } from './address.ts';

/** How notifications may reach a user. They can write anything into their metadata, and an unproven address is left out. */
export function descriptionOf(account: Account): Omit<CommandData<typeof DescribeUser>, 'atMicros'> {
  const { userId, userMetadata } = account;
  return {
    userId,
    name: Name.catch('').parse(userMetadata['full_name']),
    email: account.emailConfirmedAt ? account.email : null,
    phone: account.phoneConfirmedAt ? account.phone : null,
    language: languageIn(userMetadata),
    timeZone: TimeZone.nullable().catch(null).parse(userMetadata['time_zone']),
  };
}
