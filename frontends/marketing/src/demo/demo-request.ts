import {
  DEMO_FORM,
  type Language,
  type MAX_NAME_LENGTH,
  PHONE_AS_TYPED,
  type routes,
} from '@valvur/contracts';

// Repeated, since importing their values would bring zod. The types keep them equal.
const REQUEST_PATH: (typeof routes)['requestDemo']['path'] = '/api/v1/demo-requests';
const MAX_NAME: typeof MAX_NAME_LENGTH = 100;

const EMAIL_AS_TYPED = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
const TIMEOUT_MS = 20_000;

export type DemoField = 'name' | 'email' | 'phone' | 'message';
export type DemoDraft = Record<DemoField, string>;
export type DemoFaults = Partial<Record<DemoField, 'required' | 'short' | 'long' | 'email' | 'phone'>>;
export type Outcome = 'sent' | 'refused' | 'tooMany' | 'failed';

export const EMPTY_DRAFT: DemoDraft = { name: '', email: '', phone: '', message: '' };

export const MAX_LENGTHS: Record<DemoField, number> = {
  name: MAX_NAME,
  email: 254,
  phone: DEMO_FORM.maxPhoneLength,
  message: DEMO_FORM.maxMessageLength,
};

export function faultsOf(draft: DemoDraft): DemoFaults {
  const faults: DemoFaults = {};
  for (const field of Object.keys(draft) as DemoField[]) {
    const fault = faultOf(field, draft[field].trim());
    if (fault) faults[field] = fault;
  }
  return faults;
}

function faultOf(field: DemoField, text: string): DemoFaults[DemoField] {
  if (text === '') return 'required';
  if (text.length > MAX_LENGTHS[field]) return 'long';
  if (field === 'message' && text.length < DEMO_FORM.minMessageLength) return 'short';
  if (field === 'email' && !EMAIL_AS_TYPED.test(text)) return 'email';
  if (field === 'phone' && !PHONE_AS_TYPED.test(text)) return 'phone';
  return undefined;
}

/** Never rejects. */
export async function sendDemoRequest(draft: DemoDraft, language: Language): Promise<Outcome> {
  const response = await fetch(REQUEST_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...draft, language }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (response?.ok) return 'sent';
  if (response?.status === 429) return 'tooMany';
  return response?.status === 400 ? 'refused' : 'failed';
}
