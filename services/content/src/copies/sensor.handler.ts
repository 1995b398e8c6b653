import { Controller } from '@nestjs/common';
import {
  type Recorded,
  SensorChanged,
  SensorDiscovered,
  SensorKindsAdded,
  SensorReplaced,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { ScreenService } from '../screens/screen.service.ts';

@Controller()
export class SensorHandler {
  constructor(
    private readonly database: Database,
    private readonly screens: ScreenService,
  ) {}

  @OnEvent(SensorDiscovered)
  copy({ aggregateId: id, data }: Recorded<typeof SensorDiscovered>): Promise<void> {
    const { gatewayId, name, source, category, kinds } = data;
    return this.database.insert('sensors', { id, gatewayId, name, source, category, kinds });
  }

  @OnEvent(SensorKindsAdded)
  addKinds({ aggregateId: id, data: { kinds, category } }: Recorded<typeof SensorKindsAdded>): Promise<void> {
    return this.database.update('sensors', id, {
      category,
      kinds: this.database.sql`kinds || ${kinds}::text[]`,
    });
  }

  @OnEvent(SensorChanged)
  change({ aggregateId: id, data }: Recorded<typeof SensorChanged>): Promise<void> {
    const { name, category, expectedIntervalSeconds } = data;
    return this.database.update('sensors', id, { name, category, expectedIntervalSeconds });
  }

  @OnEvent(SensorReplaced)
  async replace({ aggregateId: id, companyId, data }: Recorded<typeof SensorReplaced>): Promise<void> {
    await this.screens.follow(companyId, new Map([[data.mergedId, id]]));
    await this.database.update('sensors', id, { source: data.source });
    await this.database.sql`delete from sensors where id = ${data.mergedId}`;
  }
}
