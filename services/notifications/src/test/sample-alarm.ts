import { randomUUID } from 'node:crypto';
import type { PlacedAlarm } from '../deliveries/envelope.ts';

export function sampleAlarm(changes: Partial<PlacedAlarm> = {}): PlacedAlarm {
  return {
    alarmId: randomUUID(),
    companyId: randomUUID(),
    siteId: null,
    siteName: 'Eczane',
    timeZone: 'Europe/Istanbul',
    ruleId: randomUUID(),
    ruleName: 'Dolap ısındı',
    severity: 'warning',
    gatewayId: randomUUID(),
    gatewayName: 'Aşı odası',
    sensorId: randomUUID(),
    sensorName: 'Dolap',
    kind: 'Temperature',
    condition: { type: 'above', value: 8 },
    value: 9.5,
    firedAt: '2026-03-02T09:30:00.000Z',
    late: false,
    test: false,
    ...changes,
  };
}
