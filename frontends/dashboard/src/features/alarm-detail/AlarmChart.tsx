import { type AlarmEvidence, readingKind } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { Card, Section, TimeChart, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import { chartPointsOf, extremesOf, type FetchedChart, gapMsOf } from '../readings/chart-points.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useChart } from '../readings/useChart.ts';
import { limitsOf } from '../rules/rule-limits.ts';
import { useConditionText } from '../rules/useConditionText.ts';
import { useSensor } from '../sensors/sensor-queries.ts';
import { spanAround } from './alarm-span.ts';
import styles from './AlarmPage.module.css';

const MAX_POINTS = 600;
const POLL_MS = 10_000;

interface AlarmChartProps {
  alarm: AlarmEvidence;
  sensorId: string;
  kind: string;
}

/** The sensor's history before, during and after the alarm, against the limits that the rule then had. */
export function AlarmChart(props: AlarmChartProps): ReactNode {
  const { alarm, sensorId, kind } = props;
  const intl = useIntl();
  const now = useNow();
  const period = spanAround(alarm, now);
  const pollMs = period.to >= now ? POLL_MS : undefined;
  const query = useChart({ sensorId, kind, period, maxPoints: MAX_POINTS, pollMs });

  return (
    <Section title={intl.formatMessage({ id: 'alarm.chart' })}>
      <Loaded query={query} height="18rem">
        {(chart) => <Line {...props} chart={chart} />}
      </Loaded>
    </Section>
  );
}

function Line({ alarm, sensorId, kind, chart }: AlarmChartProps & { chart: FetchedChart }): ReactNode {
  const { condition, readings, firedAt, resolvedAt } = alarm;
  const intl = useIntl();
  const format = useReadingFormat();
  const label = useConditionText()(kind, condition);
  const sensor = useSensor(sensorId).data;

  // The alarm's own readings outlast the history. They are only the changes, so a pause in them is no gap.
  const own = readings.map(({ at, value }) => ({ time: Date.parse(at), value }));
  const hasHistory = chart.points.length > 0;
  const points = hasHistory ? chartPointsOf(chart, kind, own) : own;
  const gapMs =
    hasHistory && sensor ? gapMsOf(sensor.expectedIntervalSeconds, chart.bucketSeconds) : Infinity;
  if (points.length === 0) return <EmptyLine id="alarm.chart.empty" />;

  const to = Math.max(chart.to, points.at(-1)?.time ?? 0);
  // A young sensor fills the chart, instead of huddling at its end.
  const from = Math.max(
    chart.from,
    Math.min(sensor ? Date.parse(sensor.createdAt) : 0, points[0]?.time ?? 0),
  );
  const { lowest, highest } = extremesOf(points);
  const formatValue = (value: number): string => format.exact(kind, value);

  return (
    <Card>
      <div className={styles.padded}>
        <TimeChart
          description={intl.formatMessage(
            { id: 'alarm.chart.description' },
            {
              label: format.label(kind),
              lowest: formatValue(lowest),
              highest: formatValue(highest),
              condition: label,
            },
          )}
          series={{
            from,
            to,
            points,
            gapMs,
            limits: limitsOf(kind, condition).map((limit) => ({ ...limit, label })),
            alarms: [{ from: Date.parse(firedAt), to: resolvedAt ? Date.parse(resolvedAt) : to }],
            isState: readingKind(kind).states !== undefined,
            formatValue,
          }}
        />
      </div>
    </Card>
  );
}
