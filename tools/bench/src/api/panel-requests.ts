import type { Fleet } from '../rig/fleet.ts';
import { DAY_MS, type History } from './history.ts';

const TILES = 50;

/** Paths under `/api/v1`, by page and then by a name for each. */
export type PanelRequests = Record<string, Record<string, string>>;

/** What the panel asks for on four pages. Each variant looks at other gateways and sensors. */
export async function panelRequests(
  fleet: Fleet,
  history: History,
  variant: number,
  chartDays: number,
): Promise<PanelRequests> {
  const first = (variant * TILES) % (fleet.gateways.length - TILES / 2);
  const gateways = fleet.gateways.slice(first, first + TILES / 2);
  const gatewayId = gateways[0]?.id ?? '';
  const sensorIds = (await fleet.sensorIdsOf(gateways)).join(',');
  const { sensorId = '', kind = '' } = history.series[variant % history.series.length] ?? {};
  const [from, to] = [history.end - chartDays * DAY_MS, history.end].map((ms) => new Date(ms).toISOString());

  return {
    dashboard: {
      fleetSummary: 'fleet/summary',
      ruleSummary: 'rules/summary',
      alarmSummary: 'alarms/summary',
      openAlarms: 'alarms?open=true&limit=5',
      activeSensors: `sensors?sort=-lastSeenAt&limit=${TILES}`,
      tileValues: `readings/latest?sensorIds=${sensorIds}&limit=200`,
      recentMessages: 'gateway-messages?limit=5',
      recentTelemetry: 'telemetry?limit=5',
      recentRules: 'rules?limit=5',
      recentDeliveries: 'deliveries?limit=5',
      recentGateways: 'gateways?limit=5',
    },
    lists: {
      gateways: 'gateways?limit=25',
      sensors: 'sensors?limit=25',
      rules: 'rules?limit=25',
      alarms: 'alarms?limit=25',
    },
    latestValues: {
      gateway: `gateways/${gatewayId}`,
      gatewayValues: `readings/latest?gatewayId=${gatewayId}`,
    },
    chart: { chart: `readings/chart?sensorId=${sensorId}&kind=${kind}&from=${from}&to=${to}` },
  };
}
