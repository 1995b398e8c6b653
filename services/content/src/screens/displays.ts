import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AskDisplay,
  AskDisplaySeries,
  AskOpenAlarms,
  defaultSensorInterval,
  type Display,
  type DisplaySensor,
  type DisplayState,
  type ScreenDetails,
  type SensorSource,
  silenceLimitSeconds,
} from '@valvur/contracts';
import { Clock, Database, DomainError, isOutage, Questions } from '@valvur/kit';
import type { z } from 'zod';
import { ScreenCodes } from './screen-codes.ts';

/** Well within the time that edge waits for us, so that a slow alerts does not look like a lost connection. */
const ALARMS_TIMEOUT_MS = 1_500;

type OwnedScreen = ScreenDetails & { companyId: string };
type OpenAlarms = z.output<typeof AskOpenAlarms.reply>;

interface SensorRow extends Pick<DisplaySensor, 'id' | 'name' | 'category' | 'kinds' | 'gatewayOnline'> {
  gatewayId: string;
  source: SensorSource;
  expectedIntervalSeconds: number | null;
  timeZone: string;
}

/** What a screen shows: our own part, with alarms from alerts and readings from telemetry. */
@Injectable()
export class Displays implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly codes: ScreenCodes,
    private readonly questions: Questions,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskDisplay, async ({ code, clientAddress }) => {
      try {
        const screen = await this.screenWith(code, clientAddress);
        return { type: 'shown', companyId: screen.companyId, ...(await this.stateOf(screen)) } as const;
      } catch (error) {
        if (error instanceof DomainError && error.code === 'rate_limited')
          return { type: 'rateLimited' } as const;
        if (error instanceof DomainError && error.code === 'screen_not_found')
          return { type: 'noSuchScreen' } as const;
        throw error;
      }
    });
  }

  async byCode(code: string, clientAddress: string): Promise<Display> {
    return this.of(await this.screenWith(code, clientAddress));
  }

  async of(screen: OwnedScreen): Promise<Display> {
    const [{ state }, series] = await Promise.all([
      this.stateOf(screen),
      this.questions.ask(AskDisplaySeries, { sensorIds: screen.sensorIds }),
    ]);
    return { ...state, series, now: this.clock.now().toISOString() };
  }

  private async screenWith(code: string, clientAddress: string | undefined): Promise<OwnedScreen> {
    const id = await (clientAddress === undefined
      ? this.codes.screenOf(code)
      : this.codes.admit(code, clientAddress));
    const [screen] = await this.database.sql<OwnedScreen[]>`select * from screens where id = ${id}`;
    if (!screen) throw new DomainError('screen_not_found');
    return screen;
  }

  private async stateOf(screen: OwnedScreen): Promise<{ state: DisplayState; gatewayIds: string[] }> {
    const { companyId, sensorIds, name, location, language, sound } = screen;
    const rows = await this.database.sql<SensorRow[]>`
      select sensors.*, online and active as gateway_online,
        coalesce(sites.time_zone, companies.time_zone, 'UTC') as time_zone
      from unnest(${sensorIds}::uuid[]) with ordinality as chosen (id, place)
        join sensors using (id)
        join gateways on gateways.id = gateway_id
        left join sites on sites.id = site_id
        left join companies on companies.id = company_id
      order by place`;
    const gatewayIds = [...new Set(rows.map(({ gatewayId }) => gatewayId))];
    const alarms = await this.openAlarms({ companyId, sensorIds, gatewayIds });

    const sensors = rows.map((row) => sensorOf(row, alarms ?? []));
    const timeZone = rows[0]?.timeZone ?? 'UTC';
    return {
      gatewayIds,
      state: { name, location, language, sound, timeZone, alarmsKnown: alarms !== null, sensors },
    };
  }

  private async openAlarms(request: z.output<typeof AskOpenAlarms.request>): Promise<OpenAlarms | null> {
    try {
      return await this.questions.ask(AskOpenAlarms, request, ALARMS_TIMEOUT_MS);
    } catch (error) {
      if (isOutage(error)) return null;
      throw error;
    }
  }
}

function sensorOf(row: SensorRow, alarms: OpenAlarms): DisplaySensor {
  const { id, name, category, kinds, gatewayOnline } = row;
  const intervalSeconds = row.expectedIntervalSeconds ?? defaultSensorInterval(row.source, kinds);
  return {
    id,
    name,
    category,
    kinds,
    gatewayOnline,
    staleAfterSeconds: silenceLimitSeconds(intervalSeconds),
    alarms: alarms
      .filter(({ sensorId, gatewayId }) => (sensorId ? sensorId === id : gatewayId === row.gatewayId))
      .map(({ sensorId: _sensorId, gatewayId: _gatewayId, ...alarm }) => alarm),
  };
}
