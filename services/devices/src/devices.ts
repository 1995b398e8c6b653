import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { AuthCallout } from './admission/auth-callout.ts';
import { DevicesConfig } from './config.ts';
import { GatewaySecrets } from './gateways/gateway-secrets.ts';
import { GatewayController } from './gateways/gateway.controller.ts';
import { gatewayProjection } from './gateways/gateway.projection.ts';
import { GatewayService } from './gateways/gateway.service.ts';
import { migrations } from './migrations.ts';
import { PresenceHandler } from './presence/presence.handler.ts';
import { SensorController } from './sensors/sensor.controller.ts';
import { sensorProjection } from './sensors/sensor.projection.ts';
import { SensorService } from './sensors/sensor.service.ts';
import { CompanyHandler } from './sites/company.handler.ts';
import { SiteCopies } from './sites/site-copies.ts';

@Module({
  controllers: [GatewayController, SensorController, PresenceHandler, CompanyHandler],
  providers: [GatewayService, GatewaySecrets, SensorService, AuthCallout, SiteCopies],
})
class DevicesModule {}

export const devices: StatefulService = {
  name: 'devices',
  config: DevicesConfig,
  module: DevicesModule,
  migrations,
  projections: [gatewayProjection, sensorProjection],
};
