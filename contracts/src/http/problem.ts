import { z } from 'zod';

/** Every error of `/api/v1`. A code never changes its meaning; titles are for people and may. */
export const PROBLEMS = {
  invalid_request: { status: 400, title: 'The request is not valid' },
  unauthenticated: { status: 401, title: 'Sign in first' },
  forbidden: { status: 403, title: 'You may not do this' },
  no_company: { status: 403, title: 'You are not a member of any company' },
  second_factor_required: { status: 403, title: 'This needs a session that has passed a second factor' },
  sso_required: { status: 403, title: 'This company is entered through its single sign-on' },
  sso_session: { status: 403, title: 'A single-sign-on session cannot do this' },
  proof_needed: { status: 403, title: 'Confirm with your password or a code' },
  not_found: { status: 404, title: 'Nothing is at this address' },
  company_not_found: { status: 404, title: 'No such company' },
  site_not_found: { status: 404, title: 'No such site' },
  gateway_not_found: { status: 404, title: 'No such gateway' },
  sensor_not_found: { status: 404, title: 'No such sensor' },
  command_not_found: { status: 404, title: 'No such command' },
  scenario_not_found: { status: 404, title: 'No such scenario' },
  contact_not_found: { status: 404, title: 'No such contact' },
  webhook_not_found: { status: 404, title: 'No such webhook' },
  delivery_not_found: { status: 404, title: 'No such delivery' },
  rule_not_found: { status: 404, title: 'No such rule' },
  alarm_not_found: { status: 404, title: 'No such alarm' },
  maintenance_not_found: { status: 404, title: 'No such maintenance window' },
  link_expired: { status: 404, title: 'The link is wrong or has expired' },
  member_not_found: { status: 404, title: 'No such member' },
  invitation_not_found: { status: 404, title: 'The invitation was used, was withdrawn or has expired' },
  api_key_not_found: { status: 404, title: 'No such API key' },
  session_not_found: { status: 404, title: 'No such session' },
  sso_not_found: { status: 404, title: 'Single sign-on is not set up' },
  last_owner: { status: 409, title: 'A company must keep an owner' },
  already_member: { status: 409, title: 'They are a member already' },
  domain_taken: { status: 409, title: 'Another company has verified this domain' },
  gateway_retired: { status: 409, title: 'The gateway is retired; replace it to bring it back' },
  gateway_offline: { status: 409, title: 'The gateway is not online, so a command would be lost' },
  would_delete_readings: { status: 409, title: 'This would delete stored readings' },
  cannot_retry: {
    status: 409,
    title: 'Only a message that has not arrived, and holds no code, can be tried again',
  },
  too_many: { status: 409, title: 'The company has as many of these as it may' },
  alarm_not_firing: { status: 409, title: 'The alarm has been acknowledged or has ended' },
  concurrent_change: { status: 409, title: 'Somebody else changed this at the same moment; try again' },
  body_too_large: { status: 413, title: 'The request body is too large' },
  unsupported_media_type: { status: 415, title: 'Send the body as application/json' },
  idempotency_key_reused: { status: 422, title: 'This Idempotency-Key was used for a different request' },
  kind_not_reported: { status: 422, title: 'The sensor does not report this kind of reading' },
  command_not_supported: { status: 422, title: 'The device does not take this command' },
  unreadable_file: { status: 422, title: 'The file could not be read' },
  wrong_code: { status: 422, title: 'The code is wrong or has expired' },
  address_not_allowed: { status: 422, title: 'The address must be a public one, over HTTPS' },
  weak_password: { status: 422, title: 'The password is too weak' },
  domain_not_verified: { status: 422, title: "The domain's TXT record was not found" },
  issuer_unreachable: { status: 422, title: 'No OpenID provider answers at this address' },
  rate_limited: { status: 429, title: 'Too many attempts; try again later' },
  internal_error: { status: 500, title: 'Something went wrong on our side' },
  unavailable: { status: 503, title: 'The service is unavailable for the moment' },
} as const;
export type ProblemCode = keyof typeof PROBLEMS;

export const FieldError = z.object({
  path: z.string().describe('The field, such as `condition.value`'),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable; branch on this'),
    detail: z.string().optional(),
    errors: z.array(FieldError).optional(),
    correlationId: z.string().optional().describe('Finds this request in the logs'),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem' });
export type Problem = z.infer<typeof Problem>;
