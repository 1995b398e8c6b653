import { ReportDetails } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { periodDraftOf } from '../reports/period-draft.ts';
import { kindFits, kindRuleOf } from './fitting-kinds.ts';
import { parseReport, type ReportDraft, reportDraftOf } from './report-draft.ts';

const ID = '0b8f6f0e-5d0c-4a53-9d53-0d1c8f6e2a11';
const CONTEXT = { language: 'tr', userId: ID, type: 'line', siteIds: null } as const;

const seriesOf = (...kinds: string[]) =>
  kinds.map((kind) => ({ sensorId: ID, kind, sensorName: 'Dolap', gatewayId: ID, gatewayName: 'Depo' }));
const lastDays = (days: string) => ({ choice: 'last', days, dates: undefined }) as const;

function parse(changes: Partial<ReportDraft>) {
  const draft = { ...reportDraftOf(undefined, CONTEXT), name: 'Aşılar', series: seriesOf('Temperature') };
  return parseReport({ ...draft, ...changes }, 'tr');
}

describe('parseReport', () => {
  it('starts a cold chain at 2 to 8 °C, and reads decimal commas', () => {
    expect(parse({ type: 'cold_chain' }).value?.range).toEqual({ min: 2, max: 8 });
    expect(parse({ type: 'cold_chain', min: '-20,5', max: '0' }).value?.range).toEqual({
      min: -20.5,
      max: 0,
    });
    expect(parse({ type: 'pie', bands: ['0', '', '7,5'] }).value?.bands).toEqual([0, 7.5]);
    expect(parse({ type: 'energy', series: seriesOf('Total'), price: '2,59' }).value?.tariff).toEqual({
      pricePerKwh: 2.59,
      currency: 'TRY',
    });
  });

  it('neither judges nor sends what another type left behind', () => {
    const { value } = parse({
      type: 'alarms',
      min: 'x',
      bands: ['x'],
      price: 'x',
      step: 'hour',
      formats: [],
    });
    expect(value).toMatchObject({ series: [], bands: [], range: null, tariff: null, step: 'day' });
    expect(ReportDetails.parse(value)).toEqual(value);
  });

  it.each<[Partial<ReportDraft>, object]>([
    [
      { name: ' ', series: [] },
      { name: 'form.name.invalid', series: 'report.fault.series_needed' },
    ],
    [{ type: 'energy' }, { series: 'report.fault.energy_meters_only' }],
    [{ type: 'cold_chain', min: '8' }, { max: 'report.fault.range_needed' }],
    [{ type: 'cold_chain', min: 'iki' }, { min: 'ui.number.not_a_number' }],
    [{ type: 'pie', bands: ['8', '2'] }, { bands: 'report.fault.bands_needed' }],
    [{ type: 'energy', series: seriesOf('Total'), price: '-1' }, { price: 'report.fault.price' }],
    [{ type: 'alarms', siteIds: [] }, { siteIds: 'form.tickOne' }],
    [{ period: lastDays('1,5') }, { period: 'report.fault.days_needed' }],
    [{ period: lastDays('1101') }, { period: 'report.fault.period_too_long' }],
    [{ type: 'bar', step: 'hour', period: lastDays('367') }, { period: 'report.fault.period_too_long' }],
    [{ period: { ...lastDays('7'), choice: 'dates' } }, { period: 'report.fault.dates_needed' }],
    [
      { every: 'week', formats: [], members: [] },
      { formats: 'form.tickOne', members: 'form.tickOne' },
    ],
  ])('refuses %j at its field', (changes, errors) => {
    expect(parse(changes)).toEqual({ errors });
  });

  it.each([
    { type: 'last', days: 30 },
    { type: 'previous', unit: 'month' },
    { type: 'dates', from: '2026-03-01', to: '2026-03-31' },
  ] as const)('gives a saved report back unchanged, over %j', (period) => {
    const series = seriesOf('Total');
    const value = parse({
      type: 'energy',
      series,
      price: '2,125',
      every: 'month',
      period: periodDraftOf(period),
    }).value!;
    const saved = { ...value, series, id: ID, timeZone: 'UTC', nextMailAt: null, createdAt: '' };
    expect(value).toMatchObject({ period, schedule: { every: 'month', members: [ID], formats: ['pdf'] } });
    expect(parseReport(reportDraftOf(saved, CONTEXT), 'tr').value).toEqual(value);
  });
});

it.each([
  ['line', ['Temperature', 'Humidity', 'Total']],
  ['pie', ['Humidity']],
  ['energy', ['Total']],
  ['cold_chain', ['Temperature']],
] as const)('offers a %s report that has a humidity only what fits', (type, fitting) => {
  const rule = kindRuleOf(type, seriesOf('Humidity'));
  expect(['Temperature', 'Humidity', 'Total'].filter((kind) => kindFits(kind, rule))).toEqual(fitting);
});
