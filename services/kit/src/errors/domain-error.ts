import { type FieldError, PROBLEMS, type ProblemCode } from '@valvur/contracts';

/** A refusal that the caller can understand. The HTTP filter gives it a status by its code. */
export class DomainError extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly detail?: string,
    readonly fields?: FieldError[],
  ) {
    super(detail ?? PROBLEMS[code].title);
  }
}

export function invalidField(path: string, message: string): DomainError {
  return new DomainError('invalid_request', `${path}: ${message}`, [{ path, message }]);
}
