import type { Rule, Sensor } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import {
  Card,
  DateRangeField,
  dateRangeOf,
  Section,
  Select,
  type TableView,
  Tabs,
  type TimeSpan,
  useTimeZone,
} from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { spanOf, useChart } from '../readings/useChart.ts';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import { ExportMenu } from '../telemetry/ExportMenu.tsx';
import { type ChartView, NO_ZOOM, periodOf, RANGES, zoomFields } from './chart-view.ts';
import { HistoryChart } from './HistoryChart.tsx';
import styles from './SensorHistory.module.css';

const MAX_POINTS = 1000;
/** Live readings fill the time between. */
const POLL_MS = 60_000;

interface SensorHistoryProps {
  sensor: Sensor;
  summary: SensorSummary;
  kind: string;
  rules: readonly Rule[];
  view: TableView<ChartView>;
}

/** The live value of each kind, as tabs over the chosen one's chart. */
export function SensorHistory({ sensor, summary, kind, rules, view }: SensorHistoryProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const period = periodOf(view.values, useTimeZone());
  const chart = useChart({ sensorId: sensor.id, kind, period, maxPoints: MAX_POINTS, pollMs: POLL_MS });

  const tabs = sortKinds(sensor.kinds).map((id) => ({
    id,
    label: (
      <>
        <div className={styles.kind}>{format.label(id)}</div>
        <div className={styles.value} data-stale={!summary.isCurrent || undefined}>
          {format.value(id, summary.valueOf(id))}
        </div>
      </>
    ),
  }));

  function zoom(span?: TimeSpan): void {
    view.change(span ? zoomFields(span, Date.now()) : NO_ZOOM);
  }

  function exportFilter(): { sensorId: string; kind: string; from: string; to: string } {
    const { from, to } = spanOf(period, Date.now());
    return { sensorId: sensor.id, kind, from: new Date(from).toISOString(), to: new Date(to).toISOString() };
  }

  return (
    <Section
      title={intl.formatMessage({ id: 'history.title' })}
      actions={
        <>
          <RangeFields view={view} />
          <ExportMenu filter={exportFilter} />
        </>
      }
    >
      <Card>
        <Tabs
          label={intl.formatMessage({ id: 'rule.kind' })}
          tabs={tabs}
          value={kind}
          onChange={(chosen) => view.change({ kind: chosen })}
        >
          <div className={styles.chart}>
            <Loaded query={chart} height="21rem">
              {(loaded) => (
                <HistoryChart
                  sensor={sensor}
                  kind={kind}
                  chart={loaded}
                  live={summary.pointsOf(kind)}
                  rules={rules}
                  isBusy={chart.isPlaceholderData}
                  onZoom={zoom}
                />
              )}
            </Loaded>
          </div>
        </Tabs>
      </Card>
    </Section>
  );
}

function RangeFields({ view: { values, change } }: { view: TableView<ChartView> }): ReactNode {
  const intl = useIntl();
  return (
    <>
      <div className={styles.range}>
        <Select
          label={intl.formatMessage({ id: 'history.period' })}
          isLabelHidden
          options={RANGES.map((id) => ({ id, label: intl.formatMessage({ id: `history.period.${id}` }) }))}
          value={values.range}
          onChange={(range) => change({ range, start: undefined, end: undefined, ...NO_ZOOM })}
        />
      </div>
      {values.range === 'custom' && (
        <div className={styles.days}>
          <DateRangeField
            label={intl.formatMessage({ id: 'history.days' })}
            isLabelHidden
            value={dateRangeOf(values.start, values.end)}
            onChange={(days) => change({ start: days?.start, end: days?.end, ...NO_ZOOM })}
          />
        </div>
      )}
    </>
  );
}
