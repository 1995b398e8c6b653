import type { PathTo } from '@valvur/sdk';

export interface SeriesRef {
  gatewayId: string;
  sensorId: string;
  kind: string;
}

/** The sensor's page with this kind of reading in its chart. */
export function pathToSeries(pathTo: PathTo, { sensorId, kind }: Omit<SeriesRef, 'gatewayId'>): string {
  return `${pathTo('sensor', { id: sensorId })}?${new URLSearchParams({ kind }).toString()}`;
}
