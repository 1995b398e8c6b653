import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { AccountController } from './account/account.controller.ts';
import { AccountErasure } from './account/account-erasure.ts';
import { AccountService } from './account/account.service.ts';
import { ProfileService } from './account/profile.service.ts';
import { ProofOfPresence } from './account/proof-of-presence.ts';
import { UserController } from './account/user.controller.ts';
import { AdminController } from './admin/admin.controller.ts';
import { AdminLinks } from './admin/admin-links.ts';
import { AdminUsers } from './admin/admin-users.ts';
import { ApiKeyController } from './api-keys/api-key.controller.ts';
import { apiKeyProjection } from './api-keys/api-key.projection.ts';
import { ApiKeyService } from './api-keys/api-key.service.ts';
import { AuditController } from './audit/audit.controller.ts';
import { AuditQueries } from './audit/audit-queries.ts';
import { AuditTrail } from './audit/audit-trail.ts';
import { CodeController } from './codes/code.controller.ts';
import { CodeRedemption } from './codes/code-redemption.ts';
import { CodeRequests } from './codes/code-requests.ts';
import { Messenger } from './codes/messenger.ts';
import { OneTimeCodes } from './codes/one-time-codes.ts';
import { CompanyController } from './companies/company.controller.ts';
import { companyProjection } from './companies/company.projection.ts';
import { CompanyService } from './companies/company.service.ts';
import { MemberService } from './companies/member.service.ts';
import { IdentityConfig } from './config.ts';
import { Challenges } from './factors/challenges.ts';
import { FactorController } from './factors/factor.controller.ts';
import { FactorService } from './factors/factor.service.ts';
import { GrantResponder } from './grants/grant-responder.ts';
import { InvitationQueries } from './invitations/invitation-queries.ts';
import { InvitationController } from './invitations/invitation.controller.ts';
import { invitationProjection } from './invitations/invitation.projection.ts';
import { InvitationService } from './invitations/invitation.service.ts';
import { SigningKeys } from './keys/signing-keys.ts';
import { Expiry } from './limits/expiry.ts';
import { RateLimits } from './limits/rate-limits.ts';
import { migrations } from './migrations.ts';
import { IdTokens } from './providers/id-tokens.ts';
import { Identities } from './providers/identities.ts';
import { ProviderController } from './providers/provider.controller.ts';
import { ProviderFlows } from './providers/provider-flows.ts';
import { ProviderSignIn } from './providers/provider-sign-in.ts';
import { Web3SignIn } from './providers/web3-sign-in.ts';
import { AccessTokens } from './sessions/access-tokens.ts';
import { PasswordSignIn } from './sessions/password-sign-in.ts';
import { SessionController } from './sessions/session.controller.ts';
import { SessionService } from './sessions/session.service.ts';
import { SiteController } from './sites/site.controller.ts';
import { siteProjection } from './sites/site.projection.ts';
import { SiteService } from './sites/site.service.ts';
import { SsoSignIn } from './sso/sso-sign-in.ts';
import { SsoController } from './sso/sso.controller.ts';
import { ssoProjection } from './sso/sso.projection.ts';
import { SsoService } from './sso/sso.service.ts';
import { Accounts } from './users/accounts.ts';
import { PlatformQueries } from './platform/platform-queries.ts';
import { PlatformController } from './platform/platform.controller.ts';
import { Suspensions } from './platform/suspensions.ts';
import { PeopleAnswers } from './users/people-answers.ts';
import { userProjection } from './users/user.projection.ts';
import { UserViews } from './users/user-views.ts';

const authentication = {
  controllers: [
    SessionController,
    CodeController,
    ProviderController,
    FactorController,
    UserController,
    AdminController,
  ],
  providers: [
    Accounts,
    UserViews,
    ProfileService,
    ProofOfPresence,
    AdminUsers,
    AdminLinks,
    SessionService,
    PasswordSignIn,
    AccessTokens,
    SigningKeys,
    GrantResponder,
    RateLimits,
    Expiry,
    OneTimeCodes,
    CodeRequests,
    CodeRedemption,
    Messenger,
    FactorService,
    Challenges,
    Identities,
    IdTokens,
    ProviderFlows,
    ProviderSignIn,
    Web3SignIn,
    SsoSignIn,
  ],
};

const companies = {
  controllers: [
    AccountController,
    CompanyController,
    SiteController,
    InvitationController,
    ApiKeyController,
    SsoController,
    AuditController,
    PlatformController,
  ],
  providers: [
    AccountService,
    AccountErasure,
    CompanyService,
    MemberService,
    SiteService,
    InvitationService,
    InvitationQueries,
    ApiKeyService,
    SsoService,
    AuditTrail,
    AuditQueries,
    PeopleAnswers,
    PlatformQueries,
    Suspensions,
  ],
};

@Module({
  controllers: [...authentication.controllers, ...companies.controllers],
  providers: [...authentication.providers, ...companies.providers],
})
class IdentityModule {}

export const identity: StatefulService = {
  name: 'identity',
  config: IdentityConfig,
  module: IdentityModule,
  migrations,
  projections: [
    userProjection,
    companyProjection,
    siteProjection,
    invitationProjection,
    apiKeyProjection,
    ssoProjection,
  ],
};
