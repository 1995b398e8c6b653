import { Controller } from '@nestjs/common';
import {
  type BillingStanding,
  type RouteInput,
  type RouteResponse,
  routes,
  type Usage,
} from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import { SubscriptionQueries } from '../subscriptions/subscription-queries.ts';
import { Profiles } from './profiles.ts';
import { UsageWatch } from './usage.ts';

type ProfileReply = RouteResponse<typeof routes.getBillingProfile>;

@Controller()
export class CustomerController {
  constructor(
    private readonly profiles: Profiles,
    private readonly usage: UsageWatch,
    private readonly subscriptions: SubscriptionQueries,
    private readonly invoices: InvoiceQueries,
  ) {}

  @Route(routes.getBillingStanding)
  async standing(@Caller() { companyId }: Pick<Member, 'companyId'>): Promise<BillingStanding> {
    return {
      subscription: await this.subscriptions.bestStateOf(companyId),
      overdue: await this.invoices.hasOverdue(companyId),
    };
  }

  @Route(routes.getBillingProfile)
  async profile(@Caller() { companyId }: Member): Promise<ProfileReply> {
    return { profile: await this.profiles.find(companyId) };
  }

  @Route(routes.setBillingProfile)
  async setProfile(
    @Caller() { companyId }: Member,
    @Input() { body }: RouteInput<typeof routes.setBillingProfile>,
  ): Promise<ProfileReply> {
    await this.profiles.set(companyId, body);
    return { profile: body };
  }

  @Route(routes.getUsage)
  getUsage(@Caller() { companyId }: Member): Promise<Usage> {
    return this.usage.of(companyId);
  }

  @Route(routes.getCompanyBilling)
  async ofCompany(
    @Input() { params }: RouteInput<typeof routes.getCompanyBilling>,
  ): Promise<RouteResponse<typeof routes.getCompanyBilling>> {
    return {
      profile: await this.profiles.find(params.id),
      standing: await this.standing({ companyId: params.id }),
      usage: await this.usage.of(params.id),
    };
  }
}
