import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { AUTH_API_VERSION, type AuthFailure, type ProblemCode } from '@valvur/contracts';
import { DomainError, isOutage, Log, RevokedError } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { AuthError, type AuthErrorCode } from './auth-error.ts';

const SAME_MEANING: Partial<Record<ProblemCode, AuthErrorCode>> = {
  invalid_request: 'validation_failed',
  not_found: 'validation_failed',
  forbidden: 'not_admin',
  second_factor_required: 'insufficient_aal',
  last_owner: 'conflict',
  concurrent_change: 'conflict',
};

/** Answers in the shape that @supabase/auth-js reads, in place of an RFC 9457 problem. */
@Catch()
export class AuthErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { code, status, message, weakPasswordReasons } = toAuthError(error, reply);
    if (status >= 500) this.log.error({ err: error }, 'A request failed');

    const body: AuthFailure = {
      code,
      error_code: code,
      message,
      weak_password: weakPasswordReasons && { reasons: weakPasswordReasons },
    };
    // The client reads `code` only from a reply that names the API's version.
    void reply.status(status).header(AUTH_API_VERSION.header, AUTH_API_VERSION.value).send(body);
  }
}

function toAuthError(error: unknown, { request }: FastifyReply): AuthError {
  if (error instanceof AuthError) return error;
  if (error instanceof RevokedError) return new AuthError('session_not_found');
  if (isOutage(error)) return new AuthError('unavailable');
  if (!(error instanceof DomainError)) return new AuthError('unexpected_failure');
  if (error.code === 'unauthenticated')
    return new AuthError(request.headers.authorization ? 'bad_jwt' : 'no_authorization');
  const code = SAME_MEANING[error.code];
  return code ? new AuthError(code, error.message) : new AuthError('unexpected_failure');
}
