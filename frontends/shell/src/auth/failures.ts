import {
  isAuthRetryableFetchError,
  isAuthSessionMissingError,
  isAuthWeakPasswordError,
} from '@supabase/auth-js';
import type { MessageId } from '../locale/messages.ts';

/** A refusal that a page finds by itself, or reads from its address. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

/** The codes of `/auth/v1` and `/api/v1` that each message explains. */
const CODES = {
  'refusal.banned': ['user_banned'],
  'refusal.codeWrong': ['otp_expired', 'reauthentication_not_valid', 'mfa_verification_failed'],
  'refusal.challengeExpired': ['mfa_challenge_expired'],
  'refusal.credentials': ['invalid_credentials'],
  'refusal.currentPassword': ['current_password_invalid'],
  'refusal.emailTaken': ['email_exists'],
  'refusal.factorGone': ['mfa_factor_not_found'],
  'refusal.factorName': ['mfa_factor_name_conflict'],
  'refusal.factorsFull': ['too_many_enrolled_mfa_factors'],
  'refusal.flowExpired': [
    'bad_code_verifier',
    'bad_oauth_state',
    'flow_state_not_found',
    'pkce_code_verifier_not_found',
  ],
  'refusal.identityTaken': ['identity_already_exists'],
  'refusal.insecure': ['insecure_context'],
  'refusal.invalid': ['validation_failed', 'invalid_request'],
  'refusal.invitation': ['invitation_not_found'],
  'refusal.lastIdentity': ['single_identity_not_deletable'],
  'refusal.lastOwner': ['last_owner'],
  'refusal.link': ['link_expired'],
  'refusal.member': ['already_member'],
  'refusal.noSso': ['sso_provider_not_found', 'sso_not_found'],
  'refusal.phoneTaken': ['phone_exists'],
  'refusal.proof': ['proof_needed'],
  'refusal.proofExpired': ['reauthentication_needed'],
  'refusal.provider': ['bad_oauth_callback', 'invalid_grant', 'oauth_provider_not_supported'],
  'refusal.providerEmail': ['provider_email_needs_verification'],
  'refusal.pushAddress': ['address_not_allowed'],
  'refusal.pushNotAllowed': ['push_not_allowed'],
  'refusal.pushService': ['push_service_unavailable'],
  'refusal.rate': ['over_request_rate_limit', 'rate_limited'],
  'refusal.samePassword': ['same_password'],
  'refusal.samePhone': ['mfa_verification_rejected'],
  'refusal.secondFactor': ['insufficient_aal', 'second_factor_required'],
  'refusal.sentAlready': ['over_email_send_rate_limit', 'over_sms_send_rate_limit'],
  'refusal.sessionEnded': [
    'bad_jwt',
    'no_authorization',
    'refresh_token_already_used',
    'refresh_token_not_found',
    'session_expired',
    'session_not_found',
    'unauthenticated',
  ],
  'refusal.signupOff': ['signup_disabled'],
  'refusal.ssoManaged': ['user_sso_managed', 'sso_session'],
  'refusal.ssoRefused': ['sso_not_allowed'],
  'refusal.unconfirmed': ['email_not_confirmed', 'phone_not_confirmed'],
  'refusal.unreachable': ['unreachable', 'unavailable'],
  'refusal.weakPassword': ['weak_password'],
} satisfies Partial<Record<MessageId, string[]>>;

const MESSAGE_OF = new Map(
  Object.entries(CODES).flatMap(([id, codes]) => codes.map((code) => [code, id as MessageId])),
);

export function codeOf(error: Error | null): string | undefined {
  return error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** The sentences that explain an error. A server's own words are English, so they are never shown. */
export function messagesFor(error: Error): MessageId[] {
  if (isAuthWeakPasswordError(error) && error.reasons.length > 0) {
    return error.reasons.map((reason) => `password.weak.${reason}` as const);
  }
  if (isAuthRetryableFetchError(error)) return ['refusal.unreachable'];
  if (isAuthSessionMissingError(error)) return ['refusal.sessionEnded'];
  return [MESSAGE_OF.get(codeOf(error) ?? '') ?? 'refusal.unknown'];
}
