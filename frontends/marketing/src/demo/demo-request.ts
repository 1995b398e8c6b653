import {
  DEMO_FORM,
  type Language,
  type MAX_NAME_LENGTH,
  PHONE_AS_TYPED,
  type RequestQuote,
  type routes,
} from '@valvur/contracts';

// Repeated, since importing their values would bring zod. The types keep them equal.
const REQUEST_PATH: (typeof routes)['requestDemo']['path'] = '/api/v1/demo-requests';
const QUOTE_PATH: (typeof routes)['requestQuote']['path'] = '/api/v1/quote-requests';
const MAX_NAME: typeof MAX_NAME_LENGTH = 100;

const EMAIL_AS_TYPED = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
const TIMEOUT_MS = 20_000;

/** What was chosen in the calculator. With it, the form asks for a quote rather than a demo. */
export type QuoteWish = Pick<RequestQuote, 'plan' | 'currency' | 'quantities'>;

export type DemoField = 'name' | 'companyName' | 'email' | 'phone' | 'message';
export type DemoDraft = Record<DemoField, string>;
export type DemoFaults = Partial<Record<DemoField, 'required' | 'short' | 'long' | 'email' | 'phone'>>;
export type Outcome = 'sent' | 'refused' | 'tooMany' | 'failed';

export const EMPTY_DRAFT: DemoDraft = { name: '', companyName: '', email: '', phone: '', message: '' };

export const MAX_LENGTHS: Record<DemoField, number> = {
  name: MAX_NAME,
  companyName: 200,
  email: 254,
  phone: DEMO_FORM.maxPhoneLength,
  message: DEMO_FORM.maxMessageLength,
};

const FORMS: Record<'demo' | 'quote', { required: DemoField[]; optional: DemoField[] }> = {
  demo: { required: ['name', 'email', 'phone', 'message'], optional: [] },
  quote: { required: ['name', 'email', 'phone'], optional: ['companyName', 'message'] },
};

export function faultsOf(draft: DemoDraft, wish?: QuoteWish): DemoFaults {
  const { required, optional } = FORMS[wish ? 'quote' : 'demo'];
  const faults: DemoFaults = {};
  for (const field of optional) {
    if (draft[field].trim().length > MAX_LENGTHS[field]) faults[field] = 'long';
  }
  for (const field of required) {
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
export async function sendDemoRequest(
  draft: DemoDraft,
  language: Language,
  wish?: QuoteWish,
): Promise<Outcome> {
  const { companyName, ...common } = draft;
  const response = await fetch(wish ? QUOTE_PATH : REQUEST_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...common, language, ...(wish && { ...wish, companyName }) }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (response?.ok) return 'sent';
  if (response?.status === 429) return 'tooMany';
  return response?.status === 400 ? 'refused' : 'failed';
}
