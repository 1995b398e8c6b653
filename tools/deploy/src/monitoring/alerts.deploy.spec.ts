import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { programsOnPath, ROOT, run, unpackBundle } from '@valvur/servers';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterAll, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';

const RULES = join(ROOT, 'deploy/monitoring/alerts.yaml');
const PROMTOOL = {
  name: 'promtool',
  title: 'promtool',
  packages: ['promtool'],
  programs: ['usr/bin/promtool'],
};
const promtool = programsOnPath('promtool')[0] ?? join(await unpackBundle(PROMTOOL), 'usr/bin/promtool');
const dir = await makeTempDir('alerts');
afterAll(() => removeDir(dir));

const alertNames = parse(await readFile(RULES, 'utf8')).groups[0].rules.map(({ alert }: never) => alert);

/** Half an hour of a sound installation, a sample a minute. A customer's webhook is down throughout. */
const HEALTHY = {
  'valvur_canary_age_seconds{service="notifications"}': '25x30',
  'valvur_errors_total{service="alerts"}': '0x30',
  'valvur_consumer_lag_seconds{service="telemetry", stream="UPLINKS"}': '2x30',
  'valvur_stream_history_seconds{service="telemetry", stream="UPLINKS"}': '900x30',
  'valvur_relay_lag_seconds{service="devices"}': '0x30',
  'valvur_outbox_commands{service="telemetry", receiver="devices"}': '20x30',
  'valvur_dead_letters{service="alerts"}': '0x30',
  'valvur_timer_lateness_seconds{service="alerts"}': '1x30',
  'valvur_reading_to_delivery_seconds_bucket{channel="email", le="1"}': '0+5x30',
  'valvur_reading_to_delivery_seconds_bucket{channel="email", le="300"}': '0+5x30',
  'valvur_reading_to_delivery_seconds_bucket{channel="email", le="+Inf"}': '0+5x30',
  'valvur_delivery_attempts_total{channel="email", outcome="accepted"}': '0+5x30',
  'valvur_delivery_attempts_total{channel="email", outcome="try-again"}': '0+1x30',
  'valvur_delivery_attempts_total{channel="webhook", outcome="try-again"}': '0+9x30',
  'valvur_http_request_duration_seconds_count{service="edge", status="2xx"}': '0+100x30',
  'valvur_http_request_duration_seconds_count{service="edge", status="5xx"}': '0+1x30',
};

/** The alert, the beginning of the series that goes wrong, and its values. */
const FAULTS: [string, string, string][] = [
  ['ValvurAlarmPathDown', 'valvur_canary', '25+60x30'],
  ['ValvurAlarmPathDown', 'valvur_canary', '25x5 stale'],
  ['ValvurServiceDown', 'valvur_errors', '0x5 stale'],
  ['ValvurConsumerStalled', 'valvur_consumer_lag', '90x30'],
  ['ValvurBacklogNearlyFull', 'valvur_stream_history', '3x30'],
  ['ValvurRelayBehind', 'valvur_relay', '0+60x30'],
  ['ValvurCommandsWaiting', 'valvur_outbox', '0+200x30'],
  ['ValvurDeadLetters', 'valvur_dead', '0x20 1x9'],
  ['ValvurTimersLate', 'valvur_timer', '0+60x30'],
  ['ValvurAlarmsSlow', 'valvur_reading_to_delivery_seconds_bucket{channel="email", le="1"', '0x30'],
  ['ValvurProviderFailing', 'valvur_delivery_attempts_total{channel="email", outcome="accepted"', '0x30'],
  [
    'ValvurRequestsFailing',
    'valvur_http_request_duration_seconds_count{service="edge", status="5xx"',
    '0+20x30',
  ],
  ['ValvurErrorsLogged', 'valvur_errors', '0+3x30'],
];

/** Promtool's verdict on the claim that exactly these alerts fire. */
async function verdictOn(alerts: string[], faultySeries = 'none', faultyValues = '') {
  const test = {
    interval: '1m',
    input_series: Object.entries(HEALTHY).map(([series, values]) => ({
      series,
      values: series.startsWith(faultySeries) ? faultyValues : values,
    })),
    promql_expr_test: [
      {
        expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
        eval_time: '30m',
        exp_samples: alerts.map((name) => ({ labels: `{alertname="${name}"}`, value: 1 })),
      },
    ],
  };
  await writeFile(join(dir, 'test.yaml'), stringify({ rule_files: [RULES], tests: [test] }));
  return run(promtool, ['test', 'rules', join(dir, 'test.yaml')]);
}

it('raises nothing while all is well', async () => {
  expect(await verdictOn([])).toContain('SUCCESS');
});

it.each(FAULTS)('raises %s alone when %s is %s', async (alert, series, values) => {
  expect(await verdictOn([alert], series, values)).toContain('SUCCESS');
});

it('has a case and a runbook entry for each rule', async () => {
  const runbook = await readFile(join(ROOT, 'docs/runbook.md'), 'utf8');

  expect([...new Set(FAULTS.map(([alert]) => alert))]).toEqual(alertNames);
  expect(runbook.match(/(?<=^### )Valvur\w+/gm)).toEqual(alertNames);
});

it("can parse each of the dashboard's queries", async () => {
  const { panels } = JSON.parse(await readFile(join(ROOT, 'deploy/monitoring/dashboard.json'), 'utf8'));
  const rules = panels.flatMap(({ id, targets = [] }: never) =>
    targets.map(({ expr }) => ({ record: `panel:${String(id)}`, expr })),
  );
  await writeFile(join(dir, 'panels.yaml'), stringify({ groups: [{ name: 'panels', rules }] }));

  expect(await run(promtool, ['check', 'rules', join(dir, 'panels.yaml')])).toContain('SUCCESS: 18 rules');
});
