import { Injectable } from '@nestjs/common';
import { EVERY_DAY, isWithin, nextChangeOf, type QuietHours, threatensLife } from '@valvur/contracts';
import { Clock, Database } from '@valvur/kit';
import { CHANNEL_TRAITS } from '../channels/channel-traits.ts';
import { type Envelope, isUrgent } from '../deliveries/envelope.ts';
import type { Addressee } from '../directory/address-book.ts';
import { pace, type Storm } from './storm.ts';

/** Decides whether a message about an alarm waits: for quiet hours to end, or for a storm's digest. */
@Injectable()
export class Pacing {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The end of the quiet hours that a message falls in, if it does. */
  quietUntil({ matter, channel, quietHours }: Envelope, { timeZone }: Addressee): Date | undefined {
    if (!quietHours || !('alarm' in matter) || isUrgent(matter.alarm) || !CHANNEL_TRAITS[channel].disturbs)
      return undefined;
    return endOf(quietHours, timeZone ?? matter.alarm.timeZone, this.clock.now().getTime());
  }

  /** Call in the company's turn. Undefined means now. */
  async holdUntil(envelope: Envelope, addressee: Addressee, lane: string): Promise<Date | undefined> {
    const { matter, channel } = envelope;
    if (!('alarm' in matter) || matter.alarm.test || addressee.problem) return undefined;
    if (!CHANNEL_TRAITS[channel].disturbs) return undefined;
    const { alarm, topic } = matter;
    if ((topic === 'alarm' || topic === 'escalation') && threatensLife(alarm.kind)) return undefined;
    const morning = this.quietUntil(envelope, addressee);
    if (morning) return morning;

    const key = `${lane} ${topic}`;
    const [stored] = await this.database.sql<{ storm: Storm }[]>`select storm from storms where key = ${key}`;
    const { storm, isHeld } = pace(stored?.storm, alarm.severity, this.clock.now().getTime());
    await this.database.sql`
      insert into storms (key, storm) values (${key}, ${this.database.json(storm)})
      on conflict (key) do update set storm = excluded.storm`;
    return isHeld ? new Date(storm.digestAtMs) : undefined;
  }
}

function endOf(quietHours: QuietHours, timeZone: string, nowMs: number): Date | undefined {
  const windows = [{ ...quietHours, days: EVERY_DAY }];
  const endMs = isWithin(windows, timeZone, nowMs) && nextChangeOf(windows, timeZone, nowMs);
  return endMs ? new Date(endMs) : undefined;
}
