import { PASSWORD_LENGTH, type WeakPasswordReason } from '@valvur/contracts';
import { dictionary } from '@zxcvbn-ts/language-common';
import { AuthError } from '../auth-errors/auth-error.ts';
import { hashPassword } from './passwords.ts';

const COMMON_PASSWORDS = new Set(dictionary.passwords);

const EXPLANATIONS: Record<WeakPasswordReason, string> = {
  length: `it must have ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`,
  characters: 'it must be more than digits or a few repeated characters',
  pwned: 'it is on lists of leaked passwords',
};

/** No rule asks for capitals or symbols, which makes passwords harder to remember but not to guess. */
function weaknessesOf(password: string): WeakPasswordReason[] {
  const reasons: WeakPasswordReason[] = [];
  if (password.length < PASSWORD_LENGTH.min || password.length > PASSWORD_LENGTH.max) reasons.push('length');
  if (/^\d*$/.test(password) || new Set(password).size < 4) reasons.push('characters');
  if (COMMON_PASSWORDS.has(password.toLowerCase())) reasons.push('pwned');
  return reasons;
}

/** Every new password goes through here. */
export async function hashStrongPassword(password: string): Promise<string> {
  const reasons = weaknessesOf(password);
  if (reasons.length === 0) return hashPassword(password);
  const explanation = reasons.map((reason) => EXPLANATIONS[reason]).join('; ');
  throw new AuthError('weak_password', `The password is too weak: ${explanation}`, reasons);
}
