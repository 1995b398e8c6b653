import { Controller, Res, UseFilters } from '@nestjs/common';
import {
  type AuthUser,
  type Empty,
  type GeneratedLink,
  type KeySet,
  type RouteInput,
  routes,
  type UserList,
  type UserListQuery,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { AccountErasure } from '../account/account-erasure.ts';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { FactorService } from '../factors/factor.service.ts';
import { SigningKeys } from '../keys/signing-keys.ts';
import { UserViews } from '../users/user-views.ts';
import { AdminLinks } from './admin-links.ts';
import { AdminUsers } from './admin-users.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class AdminController {
  constructor(
    private readonly admin: AdminUsers,
    private readonly users: UserViews,
    private readonly links: AdminLinks,
    private readonly erasure: AccountErasure,
    private readonly factors: FactorService,
    private readonly keys: SigningKeys,
  ) {}

  @Route(routes.createUser)
  create(@Input() { body }: RouteInput<typeof routes.createUser>): Promise<AuthUser> {
    return this.admin.create(body);
  }

  @Route(routes.listUsers)
  async list(
    @Input() { query }: RouteInput<typeof routes.listUsers>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<UserList> {
    const { list, total } = await this.admin.list(query);
    reply.headers({ 'x-total-count': total, link: pageLinks(query, total) });
    return list;
  }

  @Route(routes.getUserById)
  get(@Input() { params }: RouteInput<typeof routes.getUserById>): Promise<AuthUser> {
    return this.users.of(params.id);
  }

  @Route(routes.updateUserById)
  update(@Input() { params, body }: RouteInput<typeof routes.updateUserById>): Promise<AuthUser> {
    return this.admin.update(params.id, body);
  }

  @Route(routes.deleteUserById)
  async delete(@Input() { params }: RouteInput<typeof routes.deleteUserById>): Promise<Empty> {
    await this.erasure.erase(params.id);
    return {};
  }

  @Route(routes.removeUserFactor)
  async removeFactor(
    @Input() { params }: RouteInput<typeof routes.removeUserFactor>,
  ): Promise<{ id: string }> {
    await this.factors.remove(params.id, params.factorId);
    return { id: params.factorId };
  }

  @Route(routes.generateLink)
  generateLink(@Input() { query, body }: RouteInput<typeof routes.generateLink>): Promise<GeneratedLink> {
    return this.links.generate(body, query.redirect_to);
  }

  @Route(routes.inviteUser)
  invite(@Input() { query, body }: RouteInput<typeof routes.inviteUser>): Promise<AuthUser> {
    return this.links.invite(body.email, body.data, query.redirect_to);
  }

  @Route(routes.rotateKeys)
  rotateKeys(): Promise<KeySet> {
    return this.keys.rotate();
  }
}

/** `page` comes first, since the client reads whatever follows the first `=`. */
function pageLinks({ page, per_page }: UserListQuery, total: number): string {
  const last = Math.max(1, Math.ceil(total / per_page));
  const link = (to: number, rel: string): string =>
    `<${routes.listUsers.path}?page=${to}&per_page=${per_page}>; rel="${rel}"`;
  return [...(page < last ? [link(page + 1, 'next')] : []), link(last, 'last')].join(', ');
}
