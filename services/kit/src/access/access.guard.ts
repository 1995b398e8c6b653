import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Inject,
  Injectable,
} from '@nestjs/common';
import { type Actor, COMPANY_HEADER } from '@valvur/contracts';
import type { FastifyRequest } from 'fastify';
import { type BaseConfig, CONFIG } from '../config/config.ts';
import { workContext } from '../context/work-context.ts';
import { DomainError } from '../errors/domain-error.ts';
import { headerOf, requestOf, routeOf } from '../http/route.ts';
import { sameSecret } from '../secrets/vault.ts';
import { asMember, type Member, requirePermission, type SignedInUser } from './principal.ts';
import { TokenVerifier } from './token-verifier.ts';

const callers = new WeakMap<FastifyRequest, SignedInUser | Member>();

export function callerOf(context: ExecutionContext): SignedInUser | Member | undefined {
  return callers.get(requestOf(context));
}

/** A `Member` on a route that needs a permission; a `SignedInUser` on one whose access is `user`. */
export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) => callerOf(context));

/** Enforces the access that a route's contract declares, and refuses a route that has no contract. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(CONFIG) private readonly config: BaseConfig,
    private readonly tokens: TokenVerifier,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = routeOf(context)?.access;
    if (!access) throw new DomainError('forbidden', 'This route declares no access');
    if (access === 'public') return true;

    const request = requestOf(context);
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!bearer) throw new DomainError('unauthenticated', 'Send an access token as `Authorization: Bearer`');

    if (access === 'operator-key') {
      const key = this.config.OPERATOR_KEY;
      if (!key || !sameSecret(bearer, key))
        throw new DomainError('forbidden', "This needs the operator's key");
      actAs({ type: 'operator', id: 'operator-key' });
      return true;
    }

    const user = await this.tokens.verify(bearer);
    if (access === 'user') {
      callers.set(request, user);
    } else {
      const member = asMember(user, headerOf(request, COMPANY_HEADER));
      requirePermission(member, access);
      callers.set(request, member);
    }
    actAs({ type: 'user', id: user.userId });
    return true;
  }
}

function actAs(actor: Actor): void {
  const context = workContext.getStore();
  if (context) context.actor = actor;
}
