import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { AUTH_API_VERSION, type AuthFailure } from '@valvur/contracts';
import { DomainError, isOutage, Log } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { AuthError } from './auth-error.ts';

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
  if (isOutage(error)) return new AuthError('unavailable');
  switch (error instanceof DomainError && error.code) {
    case 'invalid_request':
      return new AuthError('validation_failed', (error as DomainError).message);
    case 'unauthenticated':
      return new AuthError(request.headers.authorization ? 'bad_jwt' : 'no_authorization');
    case 'forbidden':
      return new AuthError('not_admin');
    default:
      return new AuthError('unexpected_failure');
  }
}
