import type { Report, ReportPeriod } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';

const MOST_NAMED = 2;

export function periodInWords(intl: IntlShape, period: ReportPeriod): string {
  if (period.type === 'last') return intl.formatMessage({ id: 'report.lastDays' }, { days: period.days });
  if (period.type !== 'dates')
    return intl.formatMessage({ id: `report.period.${period.type}_${period.unit}` });
  // These are calendar days, which no zone may shift.
  const days = { dateStyle: 'medium', timeZone: 'UTC' } as const;
  return intl.formatDateTimeRange(new Date(period.from), new Date(period.to), days);
}

/** On the 24-hour clock, as in the report's own cells. */
export function timeInZone(intl: IntlShape, instant: string, timeZone: string): string {
  return intl.formatDate(instant, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23', timeZone });
}

export function spanInZone(intl: IntlShape, span: { from: string; to: string; timeZone: string }): string {
  return `${timeInZone(intl, span.from, span.timeZone)} – ${timeInZone(intl, span.to, span.timeZone)}`;
}

export function sourcesInWords(
  intl: IntlShape,
  series: Report['series'],
): { gateways: string; sensors: string } {
  function someOf(namesById: Map<string, string>): string {
    const names = [...namesById.values()];
    const named = names.slice(0, MOST_NAMED).join(', ');
    const count = names.length - MOST_NAMED;
    return count > 0 ? intl.formatMessage({ id: 'report.andMore' }, { named, count }) : named;
  }
  return {
    gateways: someOf(new Map(series.map(({ gatewayId, gatewayName }) => [gatewayId, gatewayName]))),
    sensors: someOf(new Map(series.map(({ sensorId, sensorName }) => [sensorId, sensorName]))),
  };
}

/** Sensors that are deleted leave their reports. */
export function hasLostItsSensors({ type, series }: Report): boolean {
  return type !== 'alarms' && series.length === 0;
}
