import { BACK_TEST_DAYS, type BackTest, type Condition, readingKind } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { FormText, TimeChart, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../../readings/reading-format.ts';
import { useChart } from '../../readings/useChart.ts';
import { limitsOf } from '../../rules/rule-limits.ts';
import { plotOf } from '../../sensor-detail/plot.ts';
import { useSensor } from '../../sensors/sensor-queries.ts';

const PERIOD = { lastMs: BACK_TEST_DAYS * 86_400_000 };
const MAX_POINTS = 750;
const POLL_MS = 60_000;
const HEIGHT = '18rem';

interface BackTestChartProps {
  sensorId: string;
  kind: string;
  condition: Condition;
  alarms: BackTest['alarms'];
}

/** One sensor's readings, with the rule's limits and the alarms that it would have raised. */
export function BackTestChart({ sensorId, kind, condition, alarms }: BackTestChartProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const now = useNow();
  const sensor = useSensor(sensorId);
  const chart = useChart({ sensorId, kind, period: PERIOD, maxPoints: MAX_POINTS, pollMs: POLL_MS });
  const formatValue = (value: number): string => format.exact(kind, value);
  const plot =
    sensor.data && chart.data && plotOf({ sensor: sensor.data, kind, chart: chart.data, live: [], now });

  return (
    <Loaded query={{ ...(sensor.error ? sensor : chart), data: plot }} height={HEIGHT}>
      {(drawn) =>
        drawn.points.length === 0 ? (
          <FormText>
            <FormattedMessage id="backTest.noReadings" />
          </FormText>
        ) : (
          <TimeChart
            description={intl.formatMessage(
              { id: 'backTest.chart' },
              { label: format.label(kind), name: sensor.data?.name, count: alarms.length },
            )}
            series={{
              ...drawn,
              formatValue,
              isState: readingKind(kind).states !== undefined,
              limits: limitsOf(kind, condition).map((limit) => ({
                ...limit,
                label: formatValue(limit.value),
              })),
              alarms: alarms.map(({ firedAt, resolvedAt }) => ({
                from: Date.parse(firedAt),
                to: resolvedAt ? Date.parse(resolvedAt) : drawn.to,
              })),
            }}
          />
        )
      }
    </Loaded>
  );
}
