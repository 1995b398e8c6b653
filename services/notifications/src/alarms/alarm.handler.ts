import { Controller, Inject } from '@nestjs/common';
import { type AlarmNotice, AnnounceAlarm, GatewayDeleted, type Recorded } from '@valvur/contracts';
import { CONFIG, Database, OnCommand, OnEvent } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';
import { DeliveryService } from '../deliveries/delivery.service.ts';
import { alarmEmail } from './alarm-email.ts';

@Controller()
export class AlarmHandler {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly deliveries: DeliveryService,
  ) {}

  @OnEvent(GatewayDeleted)
  async eraseMessages({ aggregateId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    await this.database.exclusively(aggregateId, async () => {
      await this.database
        .sql`insert into tombstones (gateway_id) values (${aggregateId}) on conflict do nothing`;
      await this.deliveries.eraseAbout(aggregateId);
    });
  }

  @OnCommand(AnnounceAlarm)
  async announce(alarm: AlarmNotice): Promise<void> {
    const buried = await this.database.exclusively(
      alarm.gatewayId,
      () => this.database.sql`select from tombstones where gateway_id = ${alarm.gatewayId}`,
    );
    if (buried.length > 0) return;

    const [company] = await this.database.sql<{ timeZone: string }[]>`
      select time_zone from companies where id = ${alarm.companyId}`;
    // An alarm never waits for identity. The message names its zone, so UTC is still true.
    const timeZone = company?.timeZone ?? 'UTC';

    for (const { channel, to, language } of alarm.recipients) {
      const content = alarmEmail(alarm, { language, timeZone, publicUrl: this.config.PUBLIC_URL });
      await this.deliveries.queue(channel, to, content, alarm);
    }
  }
}
