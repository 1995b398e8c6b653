import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Inject,
  Injectable,
} from '@nestjs/common';
import { type Access, type Actor, COMPANY_HEADER } from '@valvur/contracts';
import type { FastifyRequest } from 'fastify';
import { type BaseConfig, CONFIG } from '../config/config.ts';
import { actAs } from '../context/work-context.ts';
import { DomainError } from '../errors/domain-error.ts';
import { headerOf, requestOf, routeOf } from '../http/route.ts';
import { sameSecret } from '../secrets/vault.ts';
import { Grants } from './grants.ts';
import { assertChallengePassed, type Member, requirePermission, type SignedInUser } from './principal.ts';

const callers = new WeakMap<FastifyRequest, SignedInUser | Member>();

export function callerOf(context: ExecutionContext): SignedInUser | Member | undefined {
  return callers.get(requestOf(context));
}

/** A `Member` on a route that needs a permission; a `SignedInUser` on one for a `session`, a `user` or staff. */
export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) => callerOf(context));

/** Enforces the access that a route's contract declares, and refuses a route that has no contract. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(CONFIG) private readonly config: BaseConfig,
    private readonly grants: Grants,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { access, orStaff } = routeOf(context) ?? {};
    if (!access) throw new DomainError('forbidden', 'This route declares no access');
    // A gateway's secret is known to devices alone, which the route asks.
    if (access === 'public' || access === 'gateway') return true;

    const request = requestOf(context);
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!bearer) throw new DomainError('unauthenticated', 'Send an access token as `Authorization: Bearer`');

    const actsAsStaff = orStaff && (await this.isStaffOutsideCompany(bearer, request));
    actAs(await this.admit(actsAsStaff ? 'staff' : access, bearer, request));
    return true;
  }

  private async isStaffOutsideCompany(bearer: string, request: FastifyRequest): Promise<boolean> {
    if (headerOf(request, COMPANY_HEADER)) return false;
    const grant = await this.grants.of(bearer);
    return grant.type === 'session' && grant.staff !== 'no';
  }

  private async admit(
    access: Exclude<Access, 'public' | 'gateway'>,
    bearer: string,
    request: FastifyRequest,
  ): Promise<Actor> {
    switch (access) {
      case 'staff':
        return this.admitStaff(bearer, request);
      case 'session':
      case 'user': {
        const user = await this.userOf(bearer);
        if (access === 'user') assertChallengePassed(user);
        callers.set(request, user);
        return { type: 'user', id: user.userId };
      }
      default: {
        const companyId = headerOf(request, COMPANY_HEADER);
        const member = await this.grants.member(bearer, companyId, (caller) =>
          requirePermission(caller, access),
        );
        callers.set(request, member);
        return member.actor;
      }
    }
  }

  private async admitStaff(bearer: string, request: FastifyRequest): Promise<Actor> {
    const key = this.config.OPERATOR_KEY;
    if (key && sameSecret(bearer, key)) return { type: 'operator', id: 'operator-key' };

    const user = await this.userOf(bearer);
    if (user.staff === 'no') throw new DomainError('forbidden', "This needs staff or the operator's key");
    if (user.staff === 'needs-second-factor') throw new DomainError('second_factor_required');
    callers.set(request, user);
    return { type: 'user', id: user.userId };
  }

  /** Never from the cache: these routes change accounts, and are few. */
  private async userOf(bearer: string): Promise<SignedInUser> {
    const grant = await this.grants.of(bearer, 0);
    if (grant.type === 'api-key') throw new DomainError('forbidden', 'An API key cannot act as a user');
    return grant;
  }
}
