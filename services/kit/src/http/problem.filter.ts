import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import { type Problem, PROBLEMS } from '@valvur/contracts';
import type { FastifyReply } from 'fastify';
import { type BaseConfig, CONFIG } from '../config/config.ts';
import { DomainError } from '../errors/domain-error.ts';
import { isOutage } from '../errors/outage.ts';
import { Log } from '../logging/log.ts';

/** Turns every failure into an RFC 9457 problem. What we did not foresee is logged, never shown. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    @Inject(CONFIG) private readonly config: BaseConfig,
    private readonly log: Log,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const refusal = this.refusalFor(error);
    if (PROBLEMS[refusal.code].status >= 500) {
      this.log.error({ err: error, correlationId: reply.request.id }, 'A request failed');
    }
    sendProblem(reply, refusal);
  }

  private refusalFor(error: unknown): DomainError {
    if (error instanceof DomainError) return error;
    if (isOutage(error)) return new DomainError('unavailable');
    switch (frameworkStatusOf(error)) {
      case 400:
        return new DomainError('invalid_request', error instanceof Error ? error.message : undefined);
      // The file server says 403 of a path that leads out of its folder.
      case 403:
      case 404:
        return new DomainError('not_found');
      case 413:
        return bodyTooLarge(this.config.MAX_BODY_BYTES);
      case 415:
        return new DomainError('unsupported_media_type');
      default:
        return new DomainError('internal_error');
    }
  }
}

export function bodyTooLarge(maxBytes: number): DomainError {
  return new DomainError('body_too_large', `The limit is ${maxBytes} bytes`);
}

export function sendProblem(reply: FastifyReply, { code, detail, fields }: DomainError): void {
  const { status, title } = PROBLEMS[code];
  const problem: Problem = {
    type: `urn:valvur:problem:${code}`,
    title,
    status,
    code,
    detail,
    errors: fields,
    correlationId: reply.request.id,
  };
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 503) reply.header('retry-after', '1');
  void reply.status(status).type('application/problem+json').send(problem);
}

function frameworkStatusOf(error: unknown): unknown {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? error.statusCode : undefined;
}
