import type { FieldError, Problem } from '@valvur/contracts';

/** A request that failed. `code` is the problem's, or `unreachable` or `unexpected_response`. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  /** 0 when no answer came. */
  readonly status: number;
  readonly fieldErrors: FieldError[];

  constructor(problem: Omit<Problem, 'type'>, options?: ErrorOptions) {
    super(problem.detail ?? problem.title, options);
    this.code = problem.code;
    this.status = problem.status;
    this.fieldErrors = problem.errors ?? [];
  }

  static unreachable(cause: unknown): ApiError {
    return new ApiError({ code: 'unreachable', status: 0, title: 'The server did not answer' }, { cause });
  }

  static unexpected(status: number, cause?: unknown): ApiError {
    const title = `The answer (HTTP ${status}) is not what the contract describes`;
    return new ApiError({ code: 'unexpected_response', status, title }, { cause });
  }
}
