import { hash } from 'node:crypto';
import { NoRespondersError } from '@nats-io/transport-node';
import { Injectable } from '@nestjs/common';
import {
  API_KEY_PREFIX,
  type ApiKeyGrant,
  Grant,
  type GrantRequest,
  type SessionGrant,
  subjects,
} from '@valvur/contracts';
import { LRUCache } from 'lru-cache';
import { Clock } from '../context/clock.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Broker } from '../messaging/broker.ts';
import { asMember, type Member } from './principal.ts';
import { TokenVerifier } from './token-verifier.ts';

/** With a websocket's own interval on top, a revocation is still in force within five seconds. */
export const GRANT_FRESH_MS = 2_000;

const RESTART_GRACE_MS = 45_000;

export class RevokedError extends DomainError {
  constructor() {
    super('unauthenticated', 'The session has ended, or the API key is not valid');
  }
}

/** Finds out what a bearer may do now. A token proves who they are; only identity knows what still holds. */
@Injectable()
export class Grants {
  private readonly known = new LRUCache<string, { grant: Grant; at: number }>({ max: 20_000 });

  constructor(
    private readonly tokens: TokenVerifier,
    private readonly broker: Broker,
    private readonly clock: Clock,
  ) {}

  async of(bearer: string, maxAgeMs = GRANT_FRESH_MS): Promise<SessionGrant | ApiKeyGrant> {
    const grant = await this.ask(await this.requestFor(bearer), maxAgeMs);
    if (grant.type === 'revoked') throw new RevokedError();
    const expiresAt = grant.type === 'api-key' ? grant.expiresAt : null;
    if (expiresAt && new Date(expiresAt) <= this.clock.now())
      throw new DomainError('unauthenticated', 'The API key has expired');
    return grant;
  }

  /** A refusal is checked again without the cache, so that what was just granted works at once. */
  async member(
    bearer: string,
    companyId: string | undefined,
    check: (member: Member) => void,
  ): Promise<Member> {
    const admit = (grant: SessionGrant | ApiKeyGrant): Member => {
      const member = asMember(grant, companyId);
      check(member);
      return member;
    };
    const cached = await this.of(bearer);
    try {
      return admit(cached);
    } catch {
      return admit(await this.of(bearer, 0));
    }
  }

  private async requestFor(bearer: string): Promise<GrantRequest> {
    if (bearer.startsWith(API_KEY_PREFIX)) return { type: 'api-key', secretHash: hash('sha256', bearer) };
    const { session_id, aal } = await this.tokens.verify(bearer);
    return { type: 'session', sessionId: session_id, aal };
  }

  private async ask(request: GrantRequest, maxAgeMs: number): Promise<Grant> {
    const key = JSON.stringify(request);
    const at = this.clock.now().getTime();
    const known = this.known.get(key);
    if (known && at - known.at < maxAgeMs) return known.grant;
    try {
      const grant = Grant.parse(await this.broker.request(subjects.grants, request));
      this.known.set(key, { grant, at });
      return grant;
    } catch (error) {
      // With no identity running nothing can be revoked, so whoever was just in rides out its restart.
      const identityIsDown = error instanceof Error && error.cause instanceof NoRespondersError;
      if (known && identityIsDown && maxAgeMs > 0 && at - known.at < RESTART_GRACE_MS) return known.grant;
      throw error;
    }
  }
}
