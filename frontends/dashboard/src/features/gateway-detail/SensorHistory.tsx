import type { Sensor } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, Section, SegmentedControl, Tabs } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { sortKinds } from '../readings/kinds.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { NO_POINTS, seriesKey, type SeriesMap } from '../readings/series.ts';
import { useAddRule } from '../rules/useAddRule.tsx';
import { pathToSeries } from '../sensors/series-link.ts';
import { HistoryChart } from './HistoryChart.tsx';
import styles from './SensorHistory.module.css';

const PERIODS_MS = { '15m': 900_000, '1h': 3_600_000, '6h': 21_600_000, '24h': 86_400_000 };
type Period = keyof typeof PERIODS_MS;

export function SensorHistory({
  sensor,
  kind,
  series,
}: {
  sensor: Sensor;
  kind: string;
  series: SeriesMap;
}): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const [period, setPeriod] = useState<Period>('1h');
  const shown = { gatewayId: sensor.gatewayId, sensorId: sensor.id, kind };
  const addRule = useAddRule(shown);

  const periods = (Object.keys(PERIODS_MS) as Period[]).map((id) => ({
    id,
    label: intl.formatMessage({ id: `history.period.${id}` }),
  }));
  const tabs = sortKinds(sensor.kinds).map((id) => ({
    id,
    label: (
      <>
        <div className={styles.kind}>{format.label(id)}</div>
        <div className={styles.value}>
          {format.value(id, series.get(seriesKey(sensor.id, id))?.at(-1)?.value)}
        </div>
      </>
    ),
  }));

  function showKind(other: string): void {
    void navigate(pathToSeries(pathTo, { ...shown, kind: other }), {
      replace: true,
      preventScrollReset: true,
    });
  }

  return (
    <Section
      title={sensor.name}
      actions={
        <>
          <SegmentedControl
            label={intl.formatMessage({ id: 'history.period' })}
            options={periods}
            value={period}
            onChange={setPeriod}
          />
          {addRule.button}
        </>
      }
    >
      <Card>
        <Tabs label={intl.formatMessage({ id: 'rule.kind' })} tabs={tabs} value={kind} onChange={showKind}>
          <div className={styles.chart}>
            <HistoryChart
              key={`${sensor.id} ${kind} ${period}`}
              of={shown}
              periodMs={PERIODS_MS[period]}
              recent={series.get(seriesKey(sensor.id, kind)) ?? NO_POINTS}
            />
          </div>
        </Tabs>
      </Card>
      {addRule.dialog}
    </Section>
  );
}
