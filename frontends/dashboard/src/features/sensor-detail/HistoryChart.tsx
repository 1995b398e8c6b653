import { readingKind, type Rule, type Sensor } from '@valvur/contracts';
import { EmptyState, formatDuration, type Point, TimeChart, type TimeSpan, useNow } from '@valvur/ui';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { extremesOf, type FetchedChart } from '../readings/chart-points.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { limitsOf } from '../rules/rule-limits.ts';
import { useConditionText } from '../rules/useConditionText.ts';
import { type Plot, plotOf } from './plot.ts';
import styles from './SensorHistory.module.css';
import { ZoomButtons } from './ZoomButtons.tsx';

interface HistoryChartProps {
  sensor: Sensor;
  kind: string;
  chart: FetchedChart;
  live: readonly Point[];
  rules: readonly Rule[];
  /** `chart` is the previous period's. */
  isBusy: boolean;
  /** Without a span, back to the whole range. */
  onZoom: (span?: TimeSpan) => void;
}

export function HistoryChart(props: HistoryChartProps): ReactNode {
  const { sensor, kind, chart, live, isBusy, onZoom } = props;
  const intl = useIntl();
  const plot = plotOf({ sensor, kind, chart, live, now: useNow() });

  return (
    <>
      <div className={styles.plot} aria-busy={isBusy}>
        {plot.points.length > 0 ? (
          <Line {...props} plot={plot} />
        ) : (
          <EmptyState
            icon={ChartLine}
            title={intl.formatMessage({ id: 'history.empty.title' })}
            description={intl.formatMessage({ id: 'history.empty.description' })}
          />
        )}
      </div>
      <div className={styles.footer}>
        <Caption kind={kind} chart={chart} plot={plot} />
        <ZoomButtons span={plot} onZoom={onZoom} />
      </div>
    </>
  );
}

function Line({ kind, chart, rules, plot, onZoom }: HistoryChartProps & { plot: Plot }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const conditionText = useConditionText();
  const isState = readingKind(kind).states !== undefined;
  const limits = rules
    .filter((rule) => rule.active && rule.kind === kind)
    .flatMap(({ condition }) =>
      limitsOf(kind, condition).map((limit) => ({ ...limit, label: conditionText(kind, condition) })),
    );
  const limitLabels = [...new Set(limits.map(({ label }) => label))];
  const { lowest, highest } = extremesOf(plot.points);
  const description = intl.formatMessage(
    { id: 'history.description' },
    {
      label: format.label(kind),
      count:
        chart.bucketSeconds === 0
          ? plot.points.length
          : chart.points.reduce((sum, { count }) => sum + count, 0),
      lowest: format.value(kind, lowest),
      highest: format.value(kind, highest),
      limitCount: limitLabels.length,
      limits: intl.formatList(limitLabels),
    },
  );

  return (
    <TimeChart
      description={description}
      series={{ ...plot, limits, isState, formatValue: (value) => format.exact(kind, value) }}
      onZoom={onZoom}
    />
  );
}

function Caption({ kind, chart, plot }: { kind: string; chart: FetchedChart; plot: Plot }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const { bucketSeconds, increase, until } = chart;
  const bucketId = readingKind(kind).states ? 'history.buckets.state' : 'history.buckets';

  return (
    <div className={styles.caption}>
      {increase !== null && (
        <p className={styles.increase}>
          <FormattedMessage id="history.increase" values={{ amount: format.value(kind, increase) }} />
        </p>
      )}
      {/* A range that ends now changes by itself, which is not worth announcing. */}
      <p aria-live={until === Infinity ? 'off' : 'polite'}>
        {intl.formatDateTimeRange(plot.from, plot.to, { dateStyle: 'medium', timeStyle: 'short' })}
      </p>
      <p>
        <FormattedMessage
          id={bucketSeconds === 0 ? 'history.readings' : bucketId}
          values={{ duration: formatDuration(intl, bucketSeconds * 1000) }}
        />{' '}
        <FormattedMessage id="history.zoom.hint" />
      </p>
    </div>
  );
}
