import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { type ProblemCode, PROBLEMS, type StorageFailure } from '@valvur/contracts';
import { DomainError, isOutage, Log } from '@valvur/kit';
import type { FastifyReply } from 'fastify';

/** Programs written for storage-js branch on these, and its own `exists` on `NoSuchKey`. */
const CLIENT_CODES: Partial<Record<ProblemCode, string>> = {
  bucket_not_found: 'NoSuchBucket',
  file_not_found: 'NoSuchKey',
  name_taken: 'ResourceAlreadyExists',
  bucket_not_empty: 'ResourceNotEmpty',
  body_too_large: 'EntityTooLarge',
  file_type_refused: 'InvalidMimeType',
  link_expired: 'InvalidSignature',
  unauthenticated: 'InvalidJWT',
  forbidden: 'AccessDenied',
  invalid_request: 'InvalidRequest',
};

/** Answers in the shape that @supabase/storage-js reads, in place of an RFC 9457 problem. */
@Catch()
export class StorageErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const { code, message } =
      error instanceof DomainError
        ? error
        : new DomainError(isOutage(error) ? 'unavailable' : 'internal_error');
    const { status } = PROBLEMS[code];
    if (status >= 500) this.log.error({ err: error }, 'A request failed');

    const body: StorageFailure = {
      statusCode: String(status),
      code: CLIENT_CODES[code] ?? code,
      error: code,
      message,
    };
    void host.switchToHttp().getResponse<FastifyReply>().status(status).send(body);
  }
}
