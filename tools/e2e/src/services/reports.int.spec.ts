import { ReportDocument } from '@valvur/contracts';
import { EventFeeds } from '@valvur/kit';
import { pagesOfPdf } from '@valvur/testing';
import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Owner, type Services, startServices } from '../test/start-services.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];

/** Midnight in Tallinn before its clocks go back, so the day has 25 hours and the next 24. */
const MIDNIGHT = Date.parse('2026-10-24T21:00:00Z');
const TWO_DAYS = { type: 'dates', from: '2026-10-25', to: '2026-10-26' };

let services: Services;
let owner: Owner;
let siteId: string;
let depot: Awaited<ReturnType<Services['gatewayWith']>>;

/** History is written straight to its table, since intake takes none as old as these fixed dates will become. */
async function sensorWith(key: string, kind: string, readings: [ms: number, value: number][]) {
  const sensorId = depot.sensorIds[key];
  await owner.ok('PATCH', `sensors/${sensorId}`, { expectedIntervalSeconds: 600 });
  const { app, database } = services.running.telemetry;
  await app.get(EventFeeds).catchUp('devices');
  await database.sql`
    insert into readings (series_id, at, value)
    select id, to_timestamp(((one ->> 0)::bigint + ${MIDNIGHT}) / 1000.0), (one ->> 1)::float8
    from series, jsonb_array_elements(${database.json(readings)}) as one where sensor_id = ${sensorId} and kind = ${kind}`;
  return { sensorId, kind };
}
const every = (ms: number, from: number, to: number, valueAt: (ms: number) => number) =>
  Array.from({ length: (to - from) / ms + 1 }, (_, n): [number, number] => [
    from + n * ms,
    valueAt(from + n * ms),
  ]);

let fridge: object;
let meter: object;
beforeAll(async () => {
  services = await startServices(['devices', 'telemetry', 'alerts', 'notifications']);
  owner = await services.owner('owner@clinic.example', 'Şifa Kliniği');
  siteId = (await owner.ok('POST', 'sites', { name: 'Tallinn', timeZone: 'Europe/Tallinn' })).id;
  const temperatures = ['fridge', 'live', 'spare'].map((n) => ({ n, u: 'Cel', v: 5 }));
  depot = await services.gatewayWith(owner, [...temperatures, { n: 'meter', u: 'kWh', v: 1000 }], { siteId });

  // 5 °C, but for 25 °C from hour 23 to 24 and silence from hour 30 to 33. The warm hour has 12,000 readings.
  fridge = await sensorWith('fridge', 'Temperature', [
    ...every(10 * MINUTE, -5 * MINUTE, 23 * HOUR - 5 * MINUTE, () => 5),
    ...every(300, 23 * HOUR, 24 * HOUR - 300, () => 25),
    ...every(20 * MINUTE, 24 * HOUR, 30 * HOUR, () => 5),
    ...every(15 * MINUTE, 33 * HOUR, 49 * HOUR, () => 5),
  ]);
  // 2 kW throughout, read five minutes off the hour. It is reset at 10:05 and says 0, and is silent over midnight.
  const resetAt = 10 * HOUR + 5 * MINUTE;
  const total = (ms: number) => (ms < resetAt ? 500 + (2 * ms) / HOUR : (2 * (ms - resetAt)) / HOUR);
  const counted = every(10 * MINUTE, -5 * MINUTE, 49 * HOUR + 5 * MINUTE, total);
  meter = await sensorWith(
    'meter',
    'Total',
    counted.filter(([ms]) => ms < 24 * HOUR || ms > 26 * HOUR),
  );
});
afterAll(() => services.stop());

const save = (details: object, caller: Services['visitor'] = owner) =>
  caller.ok('POST', 'reports', { name: 'Aşı dolabı', period: TWO_DAYS, language: 'en', ...details });

async function run(details: object, wanted = {}) {
  const report = await save(details);
  const { id } = await owner.ok('POST', `reports/${report.id}/runs`, wanted);
  await expect.poll(() => owner.ok('GET', `report-runs/${id}`)).toMatchObject({ state: 'done', progress: 1 });
  const document = ReportDocument.parse(await owner.ok('GET', `report-runs/${id}/document`));
  const blocks = document.sections.flatMap((section) => section.blocks);
  const rowsOf = (tableId: string) =>
    blocks.flatMap((block) =>
      block.type === 'table' && block.id === tableId
        ? block.rows.map((row) =>
            Object.fromEntries(block.columns.map((column, index) => [column.id, row[index]])),
          )
        : [],
    );
  const figures = Object.fromEntries(
    blocks.flatMap((block) => (block.type === 'figures' ? block.figures : [])).map((it) => [it.id, it.value]),
  );
  const file = async (format: string) =>
    (await owner.call('GET', `report-runs/${id}/file?format=${format}`)).bytes;
  return { id, reportId: report.id, document, blocks, rowsOf, figures, file };
}

const COLD_CHAIN = { type: 'cold_chain', range: { min: 2, max: 8 } };
const near = (value: number) => expect.closeTo(value, 4);

describe('a cold chain report', () => {
  it('weights by time, states gaps as gaps, and gives the long day its 25 hours', async () => {
    const { figures, rowsOf, document } = await run({ ...COLD_CHAIN, series: [fridge] });

    const gapHours = 3 - 10 / 60;
    const coolHours = 49 - 1 - gapHours;
    const kinetic = (coolHours * Math.exp(-10_000 / 278.15) + Math.exp(-10_000 / 298.15)) / (coolHours + 1);
    expect(document).toMatchObject({
      timeZone: 'Europe/Tallinn',
      from: '2026-10-24T21:00:00.000Z',
      to: '2026-10-26T22:00:00.000Z',
    });
    expect(figures).toMatchObject({
      inRange: near((100 * coolHours) / 49),
      outside: 3600,
      noData: near(gapHours * 3600),
      mean: near((5 * coolHours + 25) / (coolHours + 1)),
      meanKinetic: near(-10_000 / Math.log(kinetic) - 273.15),
    });
    expect(rowsOf('excursions')).toMatchObject([
      { start: MIDNIGHT + 23 * HOUR, duration: 3600, peak: 25, remark: '' },
    ]);
    expect(rowsOf('gaps')).toMatchObject([
      { start: MIDNIGHT + 30 * HOUR + 10 * MINUTE, end: MIDNIGHT + 33 * HOUR },
    ]);
    expect(rowsOf('days')).toMatchObject([
      { day: '2026-10-25', min: 5, max: 25, inRange: near(96), noData: 0 },
      { day: '2026-10-26', min: 5, max: 5, inRange: near((100 * (24 - gapHours)) / 24) },
    ]);
  });

  it('says the same as a PDF, a workbook and CSV, in Turkish', async () => {
    const { file } = await run({ ...COLD_CHAIN, name: '=Aşı dolabı', series: [fridge] }, { language: 'tr' });

    const pdf = (await pagesOfPdf(await file('pdf'))).join(' ');
    for (const text of [
      'Soğuk zincir raporu · Şifa Kliniği',
      '%92,18',
      '25.10.2026 22:00 25.10.2026 23:00 1 sa 25,00 °C',
    ])
      expect(pdf).toContain(text);
    const sheets = await readWorkbook(await file('xlsx'));
    expect(sheets.map(({ sheet }) => sheet)).toEqual([
      'Rapor',
      'Özet',
      'Sapmalar',
      'Veri boşlukları',
      'Alarmlar',
      'Günlük değerler',
    ]);
    expect(sheets[2]!.data[1]!.slice(1, 5)).toEqual([
      new Date('2026-10-25T22:00Z'),
      new Date('2026-10-25T23:00Z'),
      60,
      25,
    ]);
    const csv = parse(await file('csv'), { bom: true, delimiter: ';', relax_column_count: true });
    expect(csv[0]![0]).toBe("'=Aşı dolabı");
    expect(csv).toContainEqual(expect.arrayContaining(['2026-10-25', '5,8', '96', '60']));
  });
});

describe('an energy report', () => {
  const ENERGY = { type: 'energy', tariff: { pricePerKwh: 2.5, currency: 'TRY' } };
  // What was used in the ten minutes before the reset was never reported.
  const USED = 2 * 49 - 2 / 6;

  it.each([
    ['hour', 49],
    ['day', 2],
    ['month', 1],
  ])('adds up by the %s, across a reset, a gap and the change of clocks', async (step, count) => {
    const { figures, rowsOf } = await run({ ...ENERGY, step, series: [meter] });

    expect(figures).toMatchObject({
      used: near(USED),
      cost: near(2.5 * USED),
      measured: near(100 * (1 - (2 + 1 / 6) / 49)),
    });
    expect(rowsOf('values')).toHaveLength(count);
    expect(rowsOf('values').reduce((sum, { used }) => sum + Number(used), 0)).toBeCloseTo(USED, 4);
  });

  it('tells the repeated hour apart, and marks what was spread over a gap', async () => {
    const hours = (await run({ ...ENERGY, step: 'hour', series: [meter] })).rowsOf('values');

    expect(hours.slice(3, 5)).toMatchObject([
      { hour: '2026-10-25 03:00 (+03:00)', used: near(2), cost: near(5) },
      { hour: '2026-10-25 03:00 (+02:00)', used: near(2), measured: 100 },
    ]);
    expect(hours[25]).toMatchObject({ hour: '2026-10-26 00:00', used: near(2), measured: 0 });
  });
});

describe('a chart', () => {
  it('shares time out among bands and gaps, and draws a gap as one', async () => {
    const pie = await run({ type: 'pie', bands: [2, 8], series: [fridge] });
    const line = await run({ type: 'line', series: [fridge, meter] });
    const bar = await run({ type: 'bar', series: [fridge] });

    expect(pie.rowsOf('shares').map(({ state, duration }) => [state, Number(duration) / 60])).toEqual([
      ['< 2 °C', 0],
      ['≥ 2 °C, < 8 °C', 48 * 60 - 170],
      ['≥ 8 °C', 60],
      ['No data', 170],
    ]);
    expect(line.rowsOf('values').find(({ time }) => time === MIDNIGHT + 31 * HOUR)).toMatchObject({
      mean: null,
      max: null,
    });
    expect(bar.blocks[0]).toMatchObject({
      labels: ['2026-10-25', '2026-10-26'],
      series: [{ values: [near(5.8), near(5)] }],
    });
    for (const { file } of [pie, line, bar])
      expect((await pagesOfPdf(await file('pdf')))[0]).toContain('fridge (Depot)');
  });

  it.each([
    [{ type: 'pie' }, 'bands'],
    [{ type: 'energy' }, 'series'],
    [{ type: 'cold_chain', range: { min: 8, max: 2 } }, 'range'],
    [{ type: 'bar', step: 'hour', period: { type: 'last', days: 400 } }, 'period'],
    [{ type: 'line', period: { type: 'dates', from: '2026-02-02', to: '2026-02-01' } }, 'period'],
  ])('is refused as %j', async (details, path) => {
    const body = { name: 'Faulty', period: TWO_DAYS, language: 'en', series: [fridge], ...details };

    expect((await owner.call('POST', 'reports', body)).body.errors).toMatchObject([{ path }]);
  });
});

describe('alarms', () => {
  it('are reported with who took them on, what was done, and how long it took', async () => {
    const series = [{ sensorId: depot.sensorIds.live, kind: 'Temperature' }];
    await owner.ok('POST', 'rules', {
      name: 'Too warm',
      ...series[0],
      condition: { type: 'above', value: 8 },
      actions: [],
    });
    await depot.report([{ n: 'live', u: 'Cel', v: 12 }]);
    await expect.poll(() => owner.list('alarms')).toHaveLength(1);
    const [{ id, firedAt }] = await owner.list('alarms');
    services.rig.clock.time = Date.parse(firedAt) + 90_000;
    await owner.ok('POST', `alarms/${id}/acknowledgement`, { cause: 'Door ajar', action: 'Closed it' });
    const period = { type: 'last', days: 2 };

    const [chain, counts] = [
      await run({ ...COLD_CHAIN, series, period }),
      await run({ type: 'alarms', period }),
    ];

    expect(chain.rowsOf('alarms')).toMatchObject([
      { rule: 'Too warm', acknowledgedBy: owner.email, notes: 'Cause: Door ajar\nAction: Closed it' },
    ]);
    expect(counts.figures).toMatchObject({ count: 1, open: 1, toAcknowledge: 90, toResolve: null });
    expect(counts.rowsOf('bySite')).toMatchObject([{ site: 'Tallinn', count: 1, acknowledged: 1 }]);
    expect(counts.rowsOf('uptimes')).toMatchObject([{ gateway: 'Depot', uptime: 100 }]);
    expect((await pagesOfPdf(await counts.file('pdf'))).join(' ')).toContain('Door ajar');
  });
});

it('keeps two sites of one name apart in an energy report', async () => {
  const namesake = await owner.ok('POST', 'sites', { name: 'Tallinn', timeZone: 'Europe/Tallinn' });
  const annex = await services.gatewayWith(owner, [{ n: 'meter', u: 'kWh', v: 7 }], { siteId: namesake.id });
  const series = [meter, { sensorId: annex.sensorIds.meter, kind: 'Total' }];

  const { rowsOf } = await run({ type: 'energy', series });

  expect(rowsOf('bySite')).toMatchObject([{ site: 'Tallinn', share: 100 }, { site: 'Tallinn' }]);
});

describe('a saved report', () => {
  it('is hidden, with its runs, from a member who does not reach all that it is about', async () => {
    const other = await owner.ok('POST', 'sites', { name: 'Other', timeZone: 'UTC' });
    const outsider = await services.member(owner, 'other@clinic.example', {
      role: 'admin',
      siteIds: [other.id],
    });
    const { id, reportId } = await run({
      type: 'alarms',
      siteIds: [siteId],
      period: { type: 'last', days: 2 },
    });
    expect(await outsider.list('reports')).toEqual([]);

    await owner.ok('PUT', `reports/${reportId}`, {
      name: 'Moved',
      type: 'alarms',
      siteIds: [other.id],
      period: TWO_DAYS,
      language: 'en',
    });

    expect(await outsider.list(`reports/${reportId}/runs`)).toEqual([]);
    expect((await outsider.call('GET', `report-runs/${id}/document`)).status).toBe(404);
    expect(await save({ type: 'alarms' }, outsider)).toMatchObject({ siteIds: [other.id] });
  });

  it('is mailed once for each day by two replicas, also for the days that they missed', async () => {
    const replica = await services.startReplica('telemetry');
    const outsider = (await owner.list('members')).find(
      ({ address }: { address: string }) => address !== owner.email,
    );
    const schedule = { every: 'day', members: [owner.id, outsider.id], formats: ['pdf', 'csv'] };
    const { id, nextMailAt } = await save({ ...COLD_CHAIN, series: [fridge], schedule });

    services.rig.clock.time = Date.parse(nextMailAt) + 50 * HOUR;

    const mailed = async () =>
      (await services.mailTo(owner.email)).filter(({ subject }) => subject.startsWith('Aşı dolabı'));
    await expect.poll(mailed).toHaveLength(3);
    await replica.stop();
    expect(new Set((await mailed()).map(({ subject }) => subject)).size).toBe(3);
    expect((await mailed())[0]!.attachments).toMatchObject([
      { name: expect.stringMatching(/^asi-dolabi-.*pdf$/) },
      { name: expect.stringMatching(/csv$/) },
    ]);
    expect(await owner.list(`reports/${id}/runs`)).toHaveLength(3);
    expect(await owner.list('deliveries?topic=report')).toHaveLength(3);
  });

  it('is not mailed to a member of another site, even while its own site has no gateway', async () => {
    const empty = await owner.ok('POST', 'sites', { name: 'Empty', timeZone: 'UTC' });
    const outsider = await services.member(owner, 'tallinn@clinic.example', {
      role: 'viewer',
      siteIds: [siteId],
    });
    const schedule = { every: 'day', members: [outsider.id, owner.id], formats: ['csv'] };
    const { id, nextMailAt } = await save({
      name: 'New wing',
      type: 'alarms',
      siteIds: [empty.id],
      schedule,
    });

    services.rig.clock.time = Date.parse(nextMailAt);

    const subjects = async () => (await services.mailTo(owner.email)).map(({ subject }) => subject);
    await expect.poll(subjects).toContainEqual(expect.stringMatching(/^New wing/));
    expect(await owner.list(`deliveries?search=${outsider.email}&topic=report`)).toEqual([]);
    await owner.ok('DELETE', `reports/${id}`);
  });

  it('keeps a recipient who has left, but takes no new one who is not a member', async () => {
    const leaver = await services.member(owner, 'leaver@clinic.example', { role: 'viewer' });
    const schedule = { every: 'month', members: [leaver.id], formats: ['csv'] };
    const details = { name: 'Monthly', type: 'alarms', period: TWO_DAYS, language: 'en', schedule };
    const { id } = await save(details);

    await owner.ok('DELETE', `members/${leaver.id}`);
    await services.running.notifications.app.get(EventFeeds).catchUp('identity');

    expect(await owner.call('PUT', `reports/${id}`, details)).toMatchObject({ status: 200 });
    expect(await owner.call('POST', 'reports', details)).toMatchObject({
      status: 400,
      body: { errors: [{ path: 'schedule.members', message: 'No such member' }] },
    });
    await owner.ok('DELETE', `reports/${id}`);
  });

  it('follows a sensor that is replaced, and drops those that are deleted, with what was said of them', async () => {
    const { live, spare } = depot.sensorIds;
    const { id, reportId } = await run({
      type: 'line',
      series: [spare, live].map((sensorId) => ({ sensorId, kind: 'Temperature' })),
    });
    const saved = () => owner.ok('GET', `reports/${reportId}`);

    await owner.ok('POST', `sensors/${spare}/replacement`, { sensorId: live });
    await expect.poll(saved).toMatchObject({ series: [{ sensorId: spare }] });
    await services.running.alerts.app.get(EventFeeds).catchUp('devices');
    const series = [{ sensorId: spare, kind: 'Temperature' }];
    const { rowsOf } = await run({ ...COLD_CHAIN, series, period: { type: 'last', days: 7 } });
    expect(rowsOf('alarms')).toMatchObject([{ rule: 'Too warm' }]);
    await owner.ok('DELETE', `gateways/${depot.id}`);

    await expect.poll(saved).toMatchObject({ series: [] });
    expect((await owner.call('GET', `report-runs/${id}`)).status).toBe(404);
    expect(await services.running.telemetry.database.sql`select from report_schedules`).toHaveLength(0);
  });
});
