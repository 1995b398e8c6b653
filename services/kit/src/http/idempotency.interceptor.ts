import { hash } from 'node:crypto';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { IDEMPOTENCY_HEADER } from '@valvur/contracts';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { callerOf } from '../access/access.guard.ts';
import { Database } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Background } from '../lifecycle/background.ts';
import { Vault } from '../secrets/vault.ts';
import { headerOf, requestOf, routeOf } from './route.ts';

const MAX_KEY_LENGTH = 255;
const HOUR_MS = 60 * 60 * 1000;

interface Attempt {
  /** Keys are private to one user in one company. */
  scope: string;
  key: string;
  fingerprint: string;
}

/**
 * Makes a creation safe to repeat. The key, the creation and the reply commit together, so a twin that
 * comes meanwhile waits for the first, and a refusal leaves the key unused.
 */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor, OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('forgetting idempotency keys', HOUR_MS, async () => {
      await this.database.sql`delete from idempotency_keys where created_at < now() - interval '24 hours'`;
    });
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = requestOf(context);
    const key = headerOf(request, IDEMPOTENCY_HEADER);
    const caller = callerOf(context);
    if (routeOf(context)?.status !== 201 || key === undefined || !caller) return next.handle();

    if (key.length === 0 || key.length > MAX_KEY_LENGTH) {
      throw new DomainError('invalid_request', `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters`);
    }
    const scope = 'companyId' in caller ? `${caller.actor.id}/${caller.companyId}` : caller.userId;
    const body = request.body instanceof Uint8Array ? hash('sha256', request.body) : request.body;
    const fingerprint = hash('sha256', JSON.stringify([request.url, body]));
    return from(this.once({ scope, key, fingerprint }, () => lastValueFrom(next.handle())));
  }

  private once(attempt: Attempt, create: () => Promise<unknown>): Promise<unknown> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const claimed = await sql`insert into idempotency_keys ${sql(attempt)} on conflict do nothing`;
      if (claimed.count === 0) return this.earlierResponse(attempt);

      const response = await create();
      // Sealed, because a reply may hold a secret that is otherwise stored only as a hash.
      await sql`
        update idempotency_keys set sealed_response = ${await this.vault.seal(JSON.stringify(response))}
        where scope = ${attempt.scope} and key = ${attempt.key}`;
      return response;
    });
  }

  private async earlierResponse({ scope, key, fingerprint }: Attempt): Promise<unknown> {
    const [earlier] = await this.database.sql<{ fingerprint: string; sealedResponse: string }[]>`
      select fingerprint, sealed_response from idempotency_keys where scope = ${scope} and key = ${key}`;
    if (!earlier) throw new DomainError('concurrent_change');
    if (earlier.fingerprint !== fingerprint) throw new DomainError('idempotency_key_reused');
    return JSON.parse(await this.vault.open(earlier.sealedResponse)) as unknown;
  }
}
