import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { Calendar } from './calendar/calendar.ts';
import { AttemptQueries } from './cards/attempt-queries.ts';
import { CardPayments } from './cards/card-payments.ts';
import { CardController } from './cards/card.controller.ts';
import { Iyzico } from './cards/iyzico.ts';
import { PaymentPages } from './cards/payment-pages.ts';
import { CatalogueController } from './catalogue/catalogue.controller.ts';
import { catalogueProjection } from './catalogue/catalogue.projection.ts';
import { Catalogue } from './catalogue/catalogue.ts';
import { BillingConfig } from './config.ts';
import { CompanyHandler } from './copies/company.handler.ts';
import { FleetHandler } from './copies/fleet.handler.ts';
import { CompanyTurns } from './customers/company-turns.ts';
import { CustomerController } from './customers/customer.controller.ts';
import { Profiles } from './customers/profiles.ts';
import { UsageWatch } from './customers/usage.ts';
import { InvoiceQueries } from './invoices/invoice-queries.ts';
import { InvoiceController } from './invoices/invoice.controller.ts';
import { invoiceProjection } from './invoices/invoice.projection.ts';
import { Invoicing } from './invoices/invoicing.ts';
import { BillingMail } from './letters/billing-mail.ts';
import { migrations } from './migrations.ts';
import { Acceptance } from './offers/acceptance.ts';
import { OfferQueries } from './offers/offer-queries.ts';
import { OfferTokens } from './offers/offer-tokens.ts';
import { OfferController } from './offers/offer.controller.ts';
import { offerProjection } from './offers/offer.projection.ts';
import { OfferService } from './offers/offer.service.ts';
import { PaymentController } from './payments/payment.controller.ts';
import { paymentProjection } from './payments/payment.projection.ts';
import { Payments } from './payments/payments.ts';
import { Refunds } from './payments/refunds.ts';
import { QuoteRequestController } from './quotes/quote-request.controller.ts';
import { quoteRequestProjection } from './quotes/quote-request.projection.ts';
import { QuoteRequestService } from './quotes/quote-request.service.ts';
import { RevenueReport } from './revenue/revenue-report.ts';
import { RevenueController } from './revenue/revenue.controller.ts';
import { BillingRun } from './run/billing-run.ts';
import { StaffSubscriptionController } from './subscriptions/staff-subscription.controller.ts';
import { SubscriptionQueries } from './subscriptions/subscription-queries.ts';
import { SubscriptionController } from './subscriptions/subscription.controller.ts';
import { subscriptionProjection } from './subscriptions/subscription.projection.ts';
import { SubscriptionService } from './subscriptions/subscription.service.ts';

// For tests that own the clock.
export { BillingRun };

@Module({
  controllers: [
    CardController,
    CatalogueController,
    CompanyHandler,
    FleetHandler,
    CustomerController,
    InvoiceController,
    OfferController,
    PaymentController,
    QuoteRequestController,
    RevenueController,
    StaffSubscriptionController,
    SubscriptionController,
  ],
  providers: [
    Calendar,
    CardPayments,
    AttemptQueries,
    Iyzico,
    PaymentPages,
    Catalogue,
    CompanyTurns,
    Profiles,
    UsageWatch,
    InvoiceQueries,
    Invoicing,
    BillingMail,
    Acceptance,
    OfferQueries,
    OfferTokens,
    OfferService,
    Payments,
    Refunds,
    QuoteRequestService,
    RevenueReport,
    BillingRun,
    SubscriptionQueries,
    SubscriptionService,
  ],
})
class BillingModule {}

export const billing: StatefulService = {
  name: 'billing',
  config: BillingConfig,
  module: BillingModule,
  migrations,
  projections: [
    catalogueProjection,
    invoiceProjection,
    offerProjection,
    paymentProjection,
    quoteRequestProjection,
    subscriptionProjection,
  ],
};
