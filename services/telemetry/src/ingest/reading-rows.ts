import { HOUR_MICROS, MARK_TRUSTED_MICROS } from '../history/hours.ts';
import type { KnownGateway, KnownSeries } from './known-gateway.ts';

/** A batch's readings as parallel columns, which is how they are inserted, with the hours that they make stale. */
export class ReadingRows {
  readonly seriesIds: number[] = [];
  readonly micros: number[] = [];
  readonly values: number[] = [];
  readonly backfill: number[] = [];
  readonly stale = { seriesIds: [] as number[], hours: [] as number[] };

  readonly newestMicros = new Map<KnownGateway, number>();
  private readonly firstOpenHour: number;
  private readonly markedClosed = new Set<string>();

  constructor(nowMicros: number) {
    this.firstOpenHour = Math.floor((nowMicros - MARK_TRUSTED_MICROS) / HOUR_MICROS);
  }

  add(
    gateway: KnownGateway,
    series: KnownSeries,
    atMicros: number,
    value: number,
    isBackfill: boolean,
  ): void {
    this.seriesIds.push(series.id);
    this.micros.push(atMicros);
    this.values.push(value);
    this.backfill.push(Number(isBackfill));
    if (atMicros > (this.newestMicros.get(gateway) ?? 0)) this.newestMicros.set(gateway, atMicros);

    const hour = Math.floor(atMicros / HOUR_MICROS);
    if (hour >= this.firstOpenHour) {
      // An open hour is not rolled up yet, so its first mark still stands.
      if (series.markedHour === hour) return;
      series.markedHour = hour;
    } else {
      if (this.markedClosed.has(`${series.id} ${hour}`)) return;
      this.markedClosed.add(`${series.id} ${hour}`);
    }
    this.stale.seriesIds.push(series.id);
    this.stale.hours.push(hour);
  }
}
