import type { WeakPasswordReason } from '@valvur/contracts';

const AUTH_ERRORS = {
  validation_failed: [400, 'The request is not valid'],
  invalid_credentials: [400, 'Invalid login credentials'],
  email_not_confirmed: [400, 'The e-mail address is not confirmed'],
  phone_not_confirmed: [400, 'The phone number is not confirmed'],
  user_banned: [400, 'The user is banned'],
  refresh_token_not_found: [400, 'The refresh token is unknown'],
  refresh_token_already_used: [400, 'The refresh token was used before, so its session has been ended'],
  session_expired: [400, 'The session has expired'],
  bad_code_verifier: [400, 'The code verifier does not match'],
  bad_oauth_state: [400, 'This sign-in has expired or was finished already'],
  bad_oauth_callback: [400, 'The provider did not confirm the sign-in'],
  invalid_grant: [400, 'The proof is not valid'],
  oauth_provider_not_supported: [400, 'No such provider is configured'],
  web3_unsupported_chain: [400, 'The chain must be ethereum or solana'],
  reauthentication_needed: [400, 'Send `current_password`, or a `nonce` from reauthenticate'],
  current_password_invalid: [400, 'The current password is wrong'],
  no_authorization: [401, 'This route needs a bearer token'],
  bad_jwt: [403, 'The access token is not valid'],
  not_admin: [403, "This route needs staff or the operator's key"],
  insufficient_aal: [403, 'This needs a session that has passed a second factor'],
  session_not_found: [403, 'The session has ended'],
  otp_expired: [403, 'The code is wrong or has expired'],
  sso_not_allowed: [403, "The company's provider does not let this person in"],
  user_not_found: [404, 'No such user'],
  flow_state_not_found: [404, 'This sign-in has expired or was finished already'],
  sso_provider_not_found: [404, 'No company has single sign-on for this'],
  mfa_factor_not_found: [404, 'No such factor'],
  email_exists: [422, 'A user with this e-mail address exists'],
  phone_exists: [422, 'A user with this phone number exists'],
  weak_password: [422, 'The password is too weak'],
  same_password: [422, 'The new password is the same as the old'],
  signup_disabled: [422, 'Sign-up is turned off'],
  user_sso_managed: [422, "A single-sign-on session cannot change the account's credentials"],
  reauthentication_not_valid: [422, 'The nonce is wrong or has expired'],
  identity_already_exists: [422, 'This identity is linked to another user'],
  identity_not_found: [422, 'No such identity'],
  single_identity_not_deletable: [422, 'The last way of signing in cannot be removed'],
  provider_email_needs_verification: [422, 'The provider has not verified the e-mail address'],
  web3_provider_disabled: [422, 'Web3 sign-in is turned off'],
  mfa_factor_name_conflict: [422, 'Another factor has this name'],
  too_many_enrolled_mfa_factors: [422, 'There are too many factors'],
  mfa_challenge_expired: [422, 'The challenge has expired'],
  mfa_verification_failed: [422, 'The code is wrong'],
  mfa_verification_rejected: [
    422,
    'The number that signed in cannot be the second factor too; sign in another way',
  ],
  conflict: [409, 'This cannot be done now'],
  over_request_rate_limit: [429, 'Too many attempts; try again later'],
  over_email_send_rate_limit: [429, 'An e-mail was sent a moment ago; try again later'],
  over_sms_send_rate_limit: [429, 'An SMS was sent a moment ago; try again later'],
  unexpected_failure: [500, 'Something went wrong on our side'],
  unavailable: [503, 'The service is unavailable for the moment'],
} as const;
export type AuthErrorCode = keyof typeof AUTH_ERRORS;

/** A refusal of `/auth/v1`, whose codes are those that @supabase/auth-js knows. */
export class AuthError extends Error {
  readonly status: number;

  constructor(
    readonly code: AuthErrorCode,
    message?: string,
    readonly weakPasswordReasons?: WeakPasswordReason[],
  ) {
    super(message ?? AUTH_ERRORS[code][1]);
    this.status = AUTH_ERRORS[code][0];
  }
}
