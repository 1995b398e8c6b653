import { readingKind, type ReportSeries, type ReportType } from '@valvur/contracts';

/** What a report's series must be like. A pie's first series settles its kind. */
export interface KindRule {
  type: ReportType;
  onlyKind?: string;
}

export function kindRuleOf(type: ReportType, series: readonly ReportSeries[]): KindRule {
  return { type, onlyKind: type === 'pie' ? series[0]?.kind : undefined };
}

export function kindFits(kind: string, { type, onlyKind }: KindRule): boolean {
  if (type === 'energy') return kind === 'Total';
  if (type === 'cold_chain') return readingKind(kind).unit === '°C';
  return onlyKind === undefined || kind === onlyKind;
}

/** A state's pie has a slice for each state, and a counter's one for each sensor. A measure needs bands. */
export function needsBands(type: ReportType, [first]: readonly ReportSeries[]): boolean {
  if (type !== 'pie' || !first) return false;
  const { states, counter } = readingKind(first.kind);
  return !states && !counter;
}

export function hasStep(type: ReportType): boolean {
  return type === 'bar' || type === 'energy';
}

export function keyOfSeries({ sensorId, kind }: ReportSeries): string {
  return `${sensorId}/${kind}`;
}
