import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { CompanyController } from './companies/company.controller.ts';
import { companyProjection } from './companies/company.projection.ts';
import { CompanyService } from './companies/company.service.ts';
import { IdentityConfig } from './config.ts';
import { KeyController } from './keys/key.controller.ts';
import { SigningKeys } from './keys/signing-keys.ts';
import { migrations } from './migrations.ts';
import { AccessTokens } from './sessions/access-tokens.ts';
import { SessionController } from './sessions/session.controller.ts';
import { SessionService } from './sessions/session.service.ts';
import { UserController } from './users/user.controller.ts';
import { userProjection } from './users/user.projection.ts';
import { UserService } from './users/user.service.ts';

@Module({
  controllers: [SessionController, UserController, KeyController, CompanyController],
  providers: [SessionService, AccessTokens, UserService, SigningKeys, CompanyService],
})
class IdentityModule {}

export const identity: StatefulService = {
  name: 'identity',
  config: IdentityConfig,
  module: IdentityModule,
  migrations,
  projections: [userProjection, companyProjection],
};
