type Panel = [title: string, unit: string, query: string, legend: string];

const quantile = (share: number, histogram: string, by: string): string =>
  `histogram_quantile(${share}, sum by (le, ${by}) (rate(${histogram}_bucket[5m])))`;

const ROWS: Record<string, Panel[]> = {
  'The path of an alarm': [
    ['Canary age', 's', 'min(valvur_canary_age_seconds)', 'canary'],
    [
      'Reading to delivery, p99',
      's',
      quantile(0.99, 'valvur_reading_to_delivery_seconds', 'channel'),
      '{{channel}}',
    ],
    ['Timer lateness', 's', 'max(valvur_timer_lateness_seconds)', 'oldest due'],
    ['Alarms raised in five minutes', 'short', 'sum(increase(valvur_alarms_total[5m]))', 'alarms'],
    [
      'Delivery attempts',
      'ops',
      'sum by (channel, outcome) (rate(valvur_delivery_attempts_total[5m]))',
      '{{channel}} {{outcome}}',
    ],
    ['Messages due', 'short', 'max(valvur_deliveries_due)', 'due'],
  ],
  Intake: [
    ['Gateway messages', 'ops', 'sum(rate(valvur_uplinks_total[1m]))', 'messages'],
    ['Readings stored', 'ops', 'sum(rate(valvur_readings_total[1m]))', 'readings'],
    ['Rejections', 'ops', 'sum by (reason) (rate(valvur_rejections_total[5m]))', '{{reason}}'],
  ],
  Messaging: [
    ['Consumer lag', 's', 'max by (service, stream) (valvur_consumer_lag_seconds)', '{{service}} {{stream}}'],
    ['Relay lag', 's', 'max by (service) (valvur_relay_lag_seconds)', '{{service}}'],
    [
      'Commands in outboxes',
      'short',
      'max by (service, receiver) (valvur_outbox_commands)',
      '{{service}} to {{receiver}}',
    ],
    ['Dead letters', 'short', 'max by (service) (valvur_dead_letters)', '{{service}}'],
    ['Backlog that a stream can hold', 's', 'min by (stream) (valvur_stream_history_seconds)', '{{stream}}'],
    [
      'Errors logged in five minutes',
      'short',
      'sum by (service) (increase(valvur_errors_total[5m]))',
      '{{service}}',
    ],
  ],
  Services: [
    [
      'Requests',
      'reqps',
      'sum by (status) (rate(valvur_http_request_duration_seconds_count{service="edge"}[5m]))',
      '{{status}}',
    ],
    [
      'Request time, p95',
      's',
      quantile(0.95, 'valvur_http_request_duration_seconds', 'service'),
      '{{service}}',
    ],
    ['Memory', 'bytes', 'process_resident_memory_bytes and on (instance) valvur_errors_total', '{{service}}'],
  ],
};

const [COLUMNS, WIDTH, HEIGHT] = [3, 8, 8];

/** For Grafana's import. */
export function dashboard(): object {
  const panels: object[] = [];
  let top = 0;
  for (const [row, ofRow] of Object.entries(ROWS)) {
    panels.push({ id: panels.length + 1, type: 'row', title: row, gridPos: { x: 0, y: top++, w: 24, h: 1 } });
    for (const [index, [title, unit, expr, legendFormat]] of ofRow.entries()) {
      panels.push({
        id: panels.length + 1,
        type: 'timeseries',
        title,
        datasource: { type: 'prometheus', uid: '${datasource}' },
        gridPos: {
          x: (index % COLUMNS) * WIDTH,
          y: top + Math.floor(index / COLUMNS) * HEIGHT,
          w: WIDTH,
          h: HEIGHT,
        },
        fieldConfig: { defaults: { unit, min: 0 }, overrides: [] },
        targets: [{ refId: 'A', expr, legendFormat }],
      });
    }
    top += Math.ceil(ofRow.length / COLUMNS) * HEIGHT;
  }
  return {
    uid: 'valvur',
    title: 'Valvur',
    schemaVersion: 39,
    refresh: '30s',
    time: { from: 'now-3h', to: 'now' },
    templating: {
      list: [{ name: 'datasource', label: 'Data source', type: 'datasource', query: 'prometheus' }],
    },
    panels,
  };
}
