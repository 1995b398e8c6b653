import { readingKind } from '@valvur/contracts';
import { EmptyState, Notice, type Point, TimeChart, useNow } from '@valvur/ui';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Loaded } from '../../loading/Loaded.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { silenceLimitMs } from '../readings/silence.ts';
import { useAllRules } from '../rules/rule-queries.ts';
import type { SeriesRef } from '../sensors/series-link.ts';
import { type History, MAX_CHART_POINTS, useHistory } from './useHistory.ts';

const SHORTEST_AXIS_MS = 60_000;

interface HistoryChartProps {
  of: SeriesRef;
  periodMs: number;
  recent: readonly Point[];
}

export function HistoryChart({ of, periodMs, recent }: HistoryChartProps): ReactNode {
  return (
    <Loaded query={useHistory(of, periodMs, recent)} height="18rem">
      {(history) => <Plot of={of} periodMs={periodMs} history={history} />}
    </Loaded>
  );
}

function Plot({ of, periodMs, history }: { of: SeriesRef; periodMs: number; history: History }): ReactNode {
  const { gatewayId, sensorId, kind } = of;
  const intl = useIntl();
  const format = useReadingFormat();
  const rules = useAllRules({ gatewayId }).data ?? [];
  const to = Math.max(useNow(), history.points.at(-1)?.time ?? 0);
  const points = history.points.filter(({ time }) => time >= to - periodMs);

  if (!points[0]) {
    return (
      <EmptyState
        icon={ChartLine}
        title={intl.formatMessage({ id: 'history.empty.title' })}
        description={intl.formatMessage({ id: 'history.empty.description' })}
      />
    );
  }

  const isState = readingKind(kind).states !== undefined;
  const limits = rules
    .filter((rule) => !isState && rule.sensorId === sensorId && rule.kind === kind)
    .map(({ condition }) => ({
      value: condition.value,
      side: condition.type,
      label: format.condition(kind, condition),
    }));
  const values = points.map(({ value }) => value);
  const description = intl.formatMessage(
    { id: 'history.description' },
    {
      label: format.label(kind),
      count: points.length,
      lowest: format.value(kind, Math.min(...values)),
      highest: format.value(kind, Math.max(...values)),
      limitCount: limits.length,
      limits: intl.formatList(limits.map(({ label }) => label)),
    },
  );

  return (
    <>
      <TimeChart
        description={description}
        series={{
          points,
          // A young series fills the chart instead of huddling at its end.
          from: Math.min(points[0].time, to - SHORTEST_AXIS_MS),
          to,
          gapMs: silenceLimitMs(kind, points),
          limits,
          isState,
          formatValue: (value) => format.exact(kind, value),
        }}
      />
      {history.isCut && (
        <Notice>
          <FormattedMessage id="history.cut" values={{ count: MAX_CHART_POINTS }} />
        </Notice>
      )}
    </>
  );
}
