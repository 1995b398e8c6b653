import type { PathTo } from '@valvur/sdk';

export interface SeriesRef {
  gatewayId: string;
  sensorId: string;
  kind: string;
}

/** The gateway's page with this series in its chart. */
export function pathToSeries(pathTo: PathTo, { gatewayId, sensorId, kind }: SeriesRef): string {
  const query = new URLSearchParams({ sensor: sensorId, kind });
  return `${pathTo('gateway', { id: gatewayId })}?${query.toString()}`;
}

export function seriesInQuery(query: URLSearchParams): { sensorId: string | null; kind: string | null } {
  return { sensorId: query.get('sensor'), kind: query.get('kind') };
}
