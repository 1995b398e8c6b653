import { EmailAddress, Name, PASSWORD_LENGTH, PhoneNumber } from '@valvur/contracts';
import { type Address, parseAddress } from './address.ts';
import type { Rule } from './useFields.ts';

export const ADDRESS: Rule<Address> = { parse: parseAddress, error: 'field.address.invalid' };

export const EMAIL: Rule<string> = {
  parse: (text) => EmailAddress.safeParse(text).data,
  error: 'field.email.invalid',
};

export const PHONE: Rule<string> = {
  parse: (text) => PhoneNumber.safeParse(text).data,
  error: 'field.phone.invalid',
};

export const NAME: Rule<string> = { parse: (text) => Name.safeParse(text).data, error: 'field.name.invalid' };

export const PASSWORD: Rule<string> = { parse: (text) => text || undefined, error: 'field.password.missing' };

/** The rest of what makes a password weak is for identity to say. */
export const NEW_PASSWORD: Rule<string> = {
  parse: (text) =>
    text.length >= PASSWORD_LENGTH.min && text.length <= PASSWORD_LENGTH.max ? text : undefined,
  error: 'password.weak.length',
};

/** Repeats the field named `password`. */
export const CONFIRMATION: Rule<string> = {
  parse: (text, others) => (text === (others['password'] ?? '') ? text : undefined),
  error: 'field.confirmation.differs',
};

/** Apps show a code in two groups, and people copy the space. */
export const CODE: Rule<string> = {
  parse: (text) => /^\d{6}$/.exec(text.replaceAll(/\s/g, ''))?.[0],
  error: 'field.code.invalid',
};
