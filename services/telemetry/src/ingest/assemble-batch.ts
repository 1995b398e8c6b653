import type { BatchedReading, BatchEntry, Fault } from '@valvur/contracts';
import type { DecodedReading } from '../decoding/decoded.ts';
import type { ContactBook } from './contact-book.ts';
import { judgeReading } from './judge-reading.ts';
import type { KnownGateway, KnownSeries } from './known-gateway.ts';
import { excerptOf, type LoggedMessage, type LogRows } from './log-rows.ts';
import { ReadingRows } from './reading-rows.ts';
import type { Dropped, Heard, HeardUplink } from './screening.ts';

const DAY_MICROS = 24 * 60 * 60 * 1e6;

const SAME_MOMENT_MICROS = 1_000;

const NO_CONTENT: Omit<LoggedMessage, 'type'> = { topic: '', excerpt: '', bytes: 0, readings: 0, faults: [] };

export interface TestRow {
  seriesId: number;
  micros: number;
  value: number;
}

/** Lays messages out for storing and publishing, and notes them in the partition's contacts and logs. */
export class AssembledBatch {
  readonly rows: ReadingRows;
  readonly tests: TestRow[] = [];
  readonly entries: BatchEntry[] = [];
  /** The series that have a newer reading than before. */
  readonly news = new Map<KnownSeries, { gateway: KnownGateway; sensorId: string; kind: string }>();
  /** The series whose newest reading brought its own time. */
  readonly selfTimed = new Set<KnownSeries>();
  uplinkCount = 0;
  canary?: Omit<TestRow, 'seriesId'>;

  constructor(
    messages: Heard[],
    private readonly nowMicros: number,
    private readonly contacts: ContactBook,
    private readonly logs: LogRows,
  ) {
    this.rows = new ReadingRows(nowMicros);
    for (const message of messages) this.add(message);
  }

  private add(message: Heard): void {
    switch (message.type) {
      case 'uplink':
        return this.addUplink(message);
      case 'dropped':
        return this.addDropped(message);
      case 'link':
        return this.addLink(message);
      case 'test':
        return this.addTest(message);
      case 'tick':
        this.entries.push(message);
        if (message.canary !== undefined)
          this.canary = { micros: message.arrivalMicros, value: message.canary };
        return this.contacts.noteTick(message.arrivalMicros);
    }
  }

  private addUplink(uplink: HeardUplink): void {
    const { gateway, arrivalMicros, decoded, topic, body } = uplink;
    this.uplinkCount++;
    const faults = [...decoded.rejected];
    const passedOn: BatchedReading[] = [];
    const storedBefore = this.rows.values.length;
    const taken = new Map<number | string, number>();
    for (const reading of decoded.readings) {
      const reason = this.addReading(reading, uplink, taken, passedOn);
      if (reason) faults.push({ reason, sensor: reading.sensor.key, kind: reading.kind });
    }

    if (faults.length > 0) this.logs.count(gateway, arrivalMicros, faults);
    if (this.logs.wants(gateway, arrivalMicros, this.nowMicros, faults.length > 0)) {
      const readings = this.rows.values.length - storedBefore;
      const content = { topic, excerpt: excerptOf(body), bytes: body.length };
      this.logs.log(gateway, arrivalMicros, { type: 'message', ...content, readings, faults });
    }
    // A will comes from the broker, not the gateway.
    const online = decoded.facts.online ?? (decoded.showsLife || undefined);
    if (online === undefined) return;
    this.contacts.noteMessage(uplink, online);
    this.pass(uplink, online, passedOn);
  }

  /** Returns why not, if it is not stored. `taken` holds the message's values so far. */
  private addReading(
    reading: DecodedReading,
    { gateway, arrivalMicros }: HeardUplink,
    taken: Map<number | string, number>,
    passedOn: BatchedReading[],
  ): Fault['reason'] | undefined {
    const { kind } = reading;
    let { atMicros = arrivalMicros } = reading;
    const sensor = gateway.sensors.get(reading.sensor.key);
    const series = sensor?.series.get(kind);
    if (!sensor) return 'too_many_sensors';
    if (!series) return 'too_many_series';

    // A series has one value at a time, and alerts must judge only what history can show.
    const slot = atMicros === arrivalMicros ? series.id : `${series.id} ${atMicros}`;
    if (taken.has(slot)) return taken.get(slot) === reading.value ? undefined : 'conflicting_values';
    taken.set(slot, reading.value);

    const value = judgeReading(reading, series, arrivalMicros - gateway.retentionDays * DAY_MICROS);
    if (typeof value === 'string') return value;
    // A clock that counts whole seconds gives a leak the time of the heartbeat just before it.
    const isSameMoment =
      atMicros <= series.newestMicros && series.newestMicros - atMicros < SAME_MOMENT_MICROS;
    const isNews = series.newestValue !== undefined && series.newestValue !== value;
    if (reading.atMicros !== undefined && isSameMoment && isNews) atMicros = series.newestMicros + 1;

    // A clock that runs ahead must not turn the next readings into backfill.
    const judgedAt = Math.min(atMicros, arrivalMicros);
    const isBackfill = judgedAt < arrivalMicros && judgedAt <= series.newestMicros;
    this.rows.add(gateway, series, atMicros, value, isBackfill);
    if (isBackfill) return undefined;
    series.newestMicros = judgedAt;
    series.newestValue = value;
    if (!this.news.has(series)) this.news.set(series, { gateway, sensorId: sensor.id, kind });
    if (reading.atMicros !== undefined) this.selfTimed.add(series);
    passedOn.push(judgedAt < arrivalMicros ? [sensor.id, kind, value, judgedAt] : [sensor.id, kind, value]);
    this.contacts.noteReading(sensor, kind, value, judgedAt);
    return undefined;
  }

  private addDropped(dropped: Dropped): void {
    const { gateway, arrivalMicros } = dropped;
    const { reason, count, ...content } = dropped.refusal;
    const faults = [{ reason }];
    this.logs.count(gateway, arrivalMicros, faults, count);
    if (this.logs.wants(gateway, arrivalMicros, this.nowMicros, true)) {
      this.logs.log(gateway, arrivalMicros, { type: 'message', ...content, readings: 0, faults });
    }
    this.contacts.noteDropped(dropped);
  }

  private addLink(link: Extract<Heard, { type: 'link' }>): void {
    const { gateway, arrivalMicros, connected } = link;
    if (this.logs.wants(gateway, arrivalMicros, this.nowMicros, false)) {
      this.logs.log(gateway, arrivalMicros, {
        ...NO_CONTENT,
        type: connected ? 'connected' : 'disconnected',
      });
    }
    this.contacts.noteLink(gateway.id, connected, arrivalMicros);
    this.pass(link, connected, []);
  }

  private addTest({ gateway, sequence, arrivalMicros, reading }: Extract<Heard, { type: 'test' }>): void {
    const { sensorId, kind, value } = reading;
    const [key, sensor] = [...gateway.sensors].find(([, { id }]) => id === sensorId) ?? [];
    const series = sensor?.series.get(kind);
    if (!series) return;
    this.tests.push({ seriesId: series.id, micros: arrivalMicros, value });
    this.entries.push({
      type: 'test',
      sequence,
      arrivalMicros,
      gatewayId: gateway.id,
      reading: [sensorId, kind, value],
    });
    const excerpt = JSON.stringify({ sensor: key, kind, value });
    this.logs.log(gateway, arrivalMicros, { ...NO_CONTENT, type: 'test', excerpt, readings: 1 });
  }

  private pass(
    { gateway, sequence, arrivalMicros }: Pick<HeardUplink, 'gateway' | 'sequence' | 'arrivalMicros'>,
    online: boolean,
    readings: BatchedReading[],
  ): void {
    this.entries.push({ type: 'uplink', sequence, arrivalMicros, gatewayId: gateway.id, online, readings });
  }
}
