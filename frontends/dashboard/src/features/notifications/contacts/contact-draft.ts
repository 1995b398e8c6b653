import {
  type Contact,
  type ContactDetails,
  EmailAddress,
  type Language,
  Name,
  PhoneNumber,
} from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

export interface ContactDraft {
  name: string;
  email: string;
  phone: string;
  language: Language;
  timeZone: string | undefined;
}

export function contactDraftOf(contact: Contact | undefined, language: Language): ContactDraft {
  return {
    name: contact?.name ?? '',
    email: contact?.email ?? '',
    phone: contact?.phone ?? '',
    language: contact?.language ?? language,
    timeZone: contact?.timeZone ?? undefined,
  };
}

export function parseContact(draft: ContactDraft): ParsedDraft<ContactDraft, ContactDetails> {
  const { language, timeZone = null } = draft;
  const name = Name.safeParse(draft.name).data;
  // Null is left empty, and undefined is refused.
  const email = draft.email.trim() === '' ? null : EmailAddress.safeParse(draft.email).data;
  const phone = draft.phone.trim() === '' ? null : PhoneNumber.safeParse(draft.phone).data;
  const hasAddress = email !== null || phone !== null;

  if (name && hasAddress && email !== undefined && phone !== undefined) {
    return { value: { name, email, phone, language, timeZone }, errors: {} };
  }
  const emailError = email === undefined ? 'form.email.invalid' : undefined;
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      email: hasAddress ? emailError : 'contact.noAddress',
      phone: phone === undefined ? 'contact.phone.invalid' : undefined,
    },
  };
}
