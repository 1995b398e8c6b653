import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { ProblemCode } from '@valvur/contracts';
import { DomainError, sendProblem } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { AuthError, type AuthErrorCode } from './auth-error.ts';

const SAME_MEANING: Partial<Record<AuthErrorCode, ProblemCode>> = {
  weak_password: 'weak_password',
  user_sso_managed: 'sso_session',
  insufficient_aal: 'second_factor_required',
  reauthentication_needed: 'proof_needed',
  reauthentication_not_valid: 'proof_needed',
  current_password_invalid: 'proof_needed',
};

/** For `/api/v1` routes that share code with `/auth/v1`. */
@Catch(AuthError)
export class AsProblemFilter implements ExceptionFilter {
  catch({ code, status, message }: AuthError, host: ArgumentsHost): void {
    const problem = SAME_MEANING[code] ?? (status === 429 ? 'rate_limited' : 'invalid_request');
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), new DomainError(problem, message));
  }
}
