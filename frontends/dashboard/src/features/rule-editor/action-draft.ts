import { Action, type Language } from '@valvur/contracts';
import type { Parsed } from './typed-numbers.ts';

export const MAX_ACTIONS = 20;

export type ActionType = Action['type'];

/** An action whose address may be half typed, or whose id is still empty. */
export type ActionDraft = Action;

export function newAction(type: ActionType, language: Language): ActionDraft {
  if (type === 'email' || type === 'sms') return { type, to: '', language };
  if (type === 'owners') return { type };
  return type === 'switch' ? { type, id: '', on: true } : { type, id: '' };
}

export function parseAction(draft: ActionDraft): Parsed<Action> {
  const value = Action.safeParse(draft).data;
  if (value) return { value };
  if (draft.type === 'email') return { error: 'form.email.invalid' };
  return { error: draft.type === 'sms' ? 'contact.phone.invalid' : 'form.choose' };
}
