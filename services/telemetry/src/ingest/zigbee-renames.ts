import { Injectable } from '@nestjs/common';
import { FollowRename } from '@valvur/contracts';
import { CommandOutbox, Database } from '@valvur/kit';
import type { ZigbeeDevice } from '../decoding/decoded.ts';
import { GatewayLoader } from './gateway-loader.ts';
import type { KnownGateway } from './known-gateway.ts';
import { renamesIn } from './renames.ts';

/** Keeps Zigbee2MQTT's device list, and lets a renamed device go on as the same sensor. */
@Injectable()
export class ZigbeeRenames {
  constructor(
    private readonly database: Database,
    private readonly loader: GatewayLoader,
    private readonly outbox: CommandOutbox,
  ) {}

  async takeList(gateway: KnownGateway, devices: ZigbeeDevice[], atMicros: number): Promise<void> {
    const { id: gatewayId, companyId } = gateway;
    const renames = renamesIn(gateway, devices, atMicros);
    await this.database.transaction(async () => {
      await this.database.sql`
        insert into zigbee_device_lists (gateway_id, devices) values (${gatewayId}, ${this.database.json(devices)})
        on conflict (gateway_id) do update set devices = excluded.devices`;
      for (const { sensor, key, twin } of renames) {
        // The twin's readings follow when devices has merged the two.
        if (twin) await this.database.update('sensors', twin.id, { key: null });
        await this.database.update('sensors', sensor.id, { key });
        await this.outbox.send(FollowRename, {
          gatewayId,
          companyId,
          sensorId: sensor.id,
          key,
          twinId: twin?.id,
        });
      }
    });
    gateway.zigbeeDevices = new Map(devices.map((device) => [device.name, device]));
    if (renames.length > 0) await this.loader.loadSensors([gateway]);
  }
}
