import { Controller, UseFilters } from '@nestjs/common';
import {
  type AccountExport,
  type AccountSession,
  type Page,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { AsProblemFilter } from '../auth-errors/as-problem.filter.ts';
import { AccountService } from './account.service.ts';

@Controller()
@UseFilters(AsProblemFilter)
export class AccountController {
  constructor(private readonly account: AccountService) {}

  @Route(routes.listSessions)
  listSessions(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.listSessions>,
  ): Promise<Page<AccountSession>> {
    return this.account.sessions(caller, query);
  }

  @Route(routes.endSession)
  endSession(
    @Caller() caller: SignedInUser,
    @Input() { params }: RouteInput<typeof routes.endSession>,
  ): Promise<void> {
    return this.account.endSession(caller, params.id);
  }

  @Route(routes.exportAccount)
  export(@Caller() caller: SignedInUser): Promise<AccountExport> {
    return this.account.export(caller);
  }

  @Route(routes.deleteAccount)
  delete(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.deleteAccount>,
  ): Promise<void> {
    return this.account.delete(caller, body);
  }
}
