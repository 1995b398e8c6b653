import type { PathTo } from '@valvur/sdk';

interface SeriesRef {
  sensorId: string;
  kind: string;
}

/** The sensor's page with this kind of reading in its chart. */
export function pathToSeries(pathTo: PathTo, { sensorId, kind }: SeriesRef): string {
  return `${pathTo('sensor', { id: sensorId })}?${new URLSearchParams({ kind }).toString()}`;
}
