import { EmailAddress, PhoneNumber } from '@valvur/contracts';

/** As the auth client takes it. */
export type Address = { email: string } | { phone: string };

export function parseAddress(text: string): Address | undefined {
  const email = EmailAddress.safeParse(text).data;
  if (email) return { email };
  const phone = PhoneNumber.safeParse(text).data;
  return phone ? { phone } : undefined;
}

export function textOfAddress(address: Address): string {
  return 'email' in address ? address.email : address.phone;
}
