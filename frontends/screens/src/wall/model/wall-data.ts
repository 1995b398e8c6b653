import type { Display, DisplayState } from '@valvur/contracts';
import type { DisplayLink } from '@valvur/sdk';

export interface Series {
  value: number;
  /** Unix milliseconds, as are all times here. They are the server's. */
  at: number;
  trend: readonly (number | null)[];
  /** When the trend's last step ends. */
  trendAt: number;
}

/** By sensor, then by kind. A sensor is missing until its values have been fetched. */
type SeriesBySensor = ReadonlyMap<string, ReadonlyMap<string, Series>>;

/** All that a wall draws, whether it is live, a preview or the example. */
export interface WallData {
  link: DisplayLink;
  /** When the link stopped being live, if it ever was. */
  lostAt?: number;
  state?: DisplayState;
  series: SeriesBySensor;
}

export function seriesOf({ sensors, series, now }: Display): Map<string, Map<string, Series>> {
  const bySensor = new Map(sensors.map(({ id }) => [id, new Map<string, Series>()]));
  for (const { sensorId, kind, value, at, trend } of series) {
    bySensor.get(sensorId)?.set(kind, { value, at: Date.parse(at), trend, trendAt: Date.parse(now) });
  }
  return bySensor;
}
