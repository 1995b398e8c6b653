import {
  type Addressed,
  type AddressChannel,
  DEFAULT_LANGUAGE,
  Language,
  type Metadata,
} from '@valvur/contracts';
import { AuthError } from '../auth-errors/auth-error.ts';

/** An e-mail address or a phone number, with what differs between the two. */
export interface Address {
  value: string;
  channel: AddressChannel;
  field: 'email' | 'phone';
  confirmedField: 'emailConfirmedAt' | 'phoneConfirmedAt';
}

export function toAddress(value: string): Address {
  return value.includes('@')
    ? { value, channel: 'email', field: 'email', confirmedField: 'emailConfirmedAt' }
    : { value, channel: 'sms', field: 'phone', confirmedField: 'phoneConfirmedAt' };
}

export function addressIn({ email, phone }: Addressed): Address {
  const value = email ?? phone;
  if (!value || (email && phone)) throw new AuthError('validation_failed', 'Send either `email` or `phone`');
  return toAddress(value);
}

export function languageIn(metadata: Metadata): Language {
  return Language.catch(DEFAULT_LANGUAGE).parse(metadata['language']);
}
