const AUTH_ERRORS = {
  validation_failed: [400, 'The request is not valid'],
  invalid_credentials: [400, 'Invalid login credentials'],
  email_not_confirmed: [400, 'The e-mail address is not confirmed'],
  refresh_token_not_found: [400, 'The refresh token is unknown'],
  refresh_token_already_used: [400, 'The refresh token was used before, so its session has been ended'],
  session_expired: [400, 'The session has expired'],
  no_authorization: [401, 'This route needs a bearer token'],
  bad_jwt: [403, 'The access token is not valid'],
  not_admin: [403, "This route needs the operator's key"],
  session_not_found: [403, 'The session has ended'],
  user_not_found: [403, 'The user no longer exists'],
  email_exists: [422, 'A user with this e-mail address exists'],
  weak_password: [422, 'The password is too weak'],
  unexpected_failure: [500, 'Something went wrong on our side'],
  unavailable: [503, 'The service is unavailable for the moment'],
} as const;

/** A refusal of `/auth/v1`, whose codes are those that @supabase/auth-js knows. */
export class AuthError extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof AUTH_ERRORS,
    message?: string,
    readonly weakPasswordReasons?: string[],
  ) {
    super(message ?? AUTH_ERRORS[code][1]);
    this.status = AUTH_ERRORS[code][0];
  }
}
