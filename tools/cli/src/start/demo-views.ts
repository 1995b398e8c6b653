import { type ReportSeries, type RouteRequest, routes, type Sensor } from '@valvur/contracts';
import { SCENARIOS } from '@valvur/simulator';
import type { Session } from '../api/session.ts';

const SHOWN_KINDS = ['Temperature', 'Contact', 'Water', 'Smoke'];

/** A wall screen and a saved report of each type, on the demo's sensors. Its first gateway is the fridge. */
export async function ensureScreenAndReports(customer: Session, sensors: readonly Sensor[]): Promise<void> {
  const sensorIds = sensors
    .filter(({ kinds }) => SHOWN_KINDS.some((kind) => kinds.includes(kind)))
    .map(({ id }) => id);
  const screen = { name: 'Duty room (sample)', location: 'Ground floor', language: 'en', sensorIds } as const;
  await customer.call(routes.createScreen, { body: screen }, 'demo-screen');

  const seriesOf = (kind: string): ReportSeries[] =>
    sensors.filter(({ kinds }) => kinds.includes(kind)).map(({ id }) => ({ sensorId: id, kind }));
  const probeKey = SCENARIOS['pharmacy-fridge'].limits.find(({ kind }) => kind === 'Temperature')?.sensorKey;
  const fridge = sensors.filter(({ key }) => key === probeKey).slice(0, 1);
  const reports: Omit<RouteRequest<typeof routes.createReport>['body'], 'period' | 'language'>[] = [
    {
      name: 'Pharmacy fridge',
      type: 'cold_chain',
      series: fridge.map(({ id }) => ({ sensorId: id, kind: 'Temperature' })),
      range: { min: 2, max: 8 },
    },
    {
      name: 'Electricity',
      type: 'energy',
      series: seriesOf('Total'),
      tariff: { pricePerKwh: 3.5, currency: 'TRY' },
    },
    { name: 'Alarms and uptime', type: 'alarms' },
    { name: 'Humidity', type: 'line', series: seriesOf('Humidity').slice(0, 3) },
    { name: 'Carbon dioxide by day', type: 'bar', series: seriesOf('CO2') },
    { name: 'Energy by meter', type: 'pie', series: seriesOf('Total') },
  ];
  for (const report of reports) {
    const body = {
      ...report,
      name: `${report.name} (sample)`,
      period: { type: 'last', days: 30 },
      language: 'en',
    } as const;
    await customer.call(routes.createReport, { body }, `demo-report-${report.type}`);
  }
}
