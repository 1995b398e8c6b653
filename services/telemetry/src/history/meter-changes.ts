import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type Calibration, READING_KINDS } from '@valvur/contracts';
import { Database } from '@valvur/kit';

const COUNTERS = [...READING_KINDS].filter(([, { counter }]) => counter).map(([kind]) => kind);

/** Marks where a counter's total jumps for a reason other than use. */
@Injectable()
export class MeterChanges {
  constructor(private readonly database: Database) {}

  noteReplacement(sensorId: string): Promise<void> {
    return this.note(sensorId, COUNTERS);
  }

  /** Call before the new calibrations are stored. */
  async noteRescaling(sensorId: string, wanted: Calibration[]): Promise<void> {
    const [sensor] = await this.database.sql<{ calibrations: Calibration[] }[]>`
      select calibrations from sensors where id = ${sensorId}`;
    const isRescaled = (counter: string): boolean => {
      const ofCounter = ({ kind }: Calibration): boolean => kind === counter;
      return !isDeepStrictEqual(sensor?.calibrations.find(ofCounter), wanted.find(ofCounter));
    };
    await this.note(sensorId, COUNTERS.filter(isRescaled));
  }

  private async note(sensorId: string, kinds: string[]): Promise<void> {
    await this.database.sql`
      insert into meter_changes (series_id, at)
      select id, at from series
        cross join lateral (select at from readings where series_id = id and value <> 0 order by at desc limit 1) as last
      where sensor_id = ${sensorId} and kind = any(${kinds}::text[])
      on conflict do nothing`;
  }
}
