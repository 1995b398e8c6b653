import { Module } from '@nestjs/common';
import type { StatefulService } from '@valvur/kit';
import { AuthCallout } from './admission/auth-callout.ts';
import { Doorkeeper } from './admission/doorkeeper.ts';
import { CommandController } from './commands/command.controller.ts';
import { commandProjection } from './commands/command.projection.ts';
import { CommandService } from './commands/command.service.ts';
import { Confirmations } from './commands/confirmations.ts';
import { StatusRequests } from './commands/status-requests.ts';
import { DevicesConfig } from './config.ts';
import { ConnectionDrops } from './connections/connection-drops.ts';
import { ConnectionWatch } from './connections/connection-watch.ts';
import { Connections } from './connections/connections.ts';
import { FleetController } from './fleet/fleet.controller.ts';
import { FleetService } from './fleet/fleet.service.ts';
import { GatewayQueries } from './gateways/gateway-queries.ts';
import { GatewaySecrets } from './gateways/gateway-secrets.ts';
import { GatewayController } from './gateways/gateway.controller.ts';
import { gatewayProjection } from './gateways/gateway.projection.ts';
import { GatewayService } from './gateways/gateway.service.ts';
import { ImportController } from './imports/import.controller.ts';
import { ImportService } from './imports/import.service.ts';
import { migrations } from './migrations.ts';
import { PlatformQueries } from './platform/platform-queries.ts';
import { PlatformController } from './platform/platform.controller.ts';
import { ContactHandler } from './presence/contact.handler.ts';
import { Contacts } from './presence/contacts.ts';
import { SilenceWatch } from './presence/silence-watch.ts';
import { SensorQueries } from './sensors/sensor-queries.ts';
import { SensorController } from './sensors/sensor.controller.ts';
import { sensorProjection } from './sensors/sensor.projection.ts';
import { SensorService } from './sensors/sensor.service.ts';
import { CompanyHandler } from './sites/company.handler.ts';
import { SiteCopies } from './sites/site-copies.ts';
import { SiteLocations } from './weather/site-locations.ts';
import { WeatherController } from './weather/weather.controller.ts';
import { WeatherService } from './weather/weather.service.ts';

@Module({
  controllers: [
    GatewayController,
    SensorController,
    FleetController,
    CommandController,
    ImportController,
    WeatherController,
    PlatformController,
    ContactHandler,
    CompanyHandler,
  ],
  providers: [
    GatewayService,
    GatewayQueries,
    PlatformQueries,
    GatewaySecrets,
    SensorService,
    SensorQueries,
    FleetService,
    CommandService,
    Confirmations,
    StatusRequests,
    AuthCallout,
    Doorkeeper,
    Connections,
    ConnectionDrops,
    ConnectionWatch,
    Contacts,
    SilenceWatch,
    SiteCopies,
    ImportService,
    WeatherService,
    SiteLocations,
  ],
})
class DevicesModule {}

export const devices: StatefulService = {
  name: 'devices',
  config: DevicesConfig,
  module: DevicesModule,
  migrations,
  projections: [gatewayProjection, sensorProjection, commandProjection],
};
