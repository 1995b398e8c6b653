import type { Sensor } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { Card, Notice, Section, Table, useTableView } from '@valvur/ui';
import { EyeOff, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AddRuleButton } from '../rules/AddRuleButton.tsx';
import { useAllRules } from '../rules/rule-queries.ts';
import { useRuleColumns } from '../rules/useRuleColumns.tsx';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import { CategoryQuestion } from './CategoryQuestion.tsx';
import { ChartView } from './chart-view.ts';
import { SensorFacts } from './SensorFacts.tsx';
import { SensorHistory } from './SensorHistory.tsx';

/** The body of a sensor's page. The address says which kind is in the chart, so an alarm can link to its evidence. */
export function SensorDetails({ sensor, summary }: { sensor: Sensor; summary: SensorSummary }): ReactNode {
  const intl = useIntl();
  const view = useTableView(ChartView.shape);
  const kind = sensor.kinds.find((reported) => reported === view.values.kind) ?? summary.kind;
  const rules = useAllRules({ sensorId: sensor.id });
  const columns = useRuleColumns();
  const start = { gatewayId: sensor.gatewayId, sensorId: sensor.id, kind };
  const rulesTitle = intl.formatMessage({ id: 'rules.label' });

  return (
    <>
      {sensor.needsCategory && <CategoryQuestion sensor={sensor} />}
      {sensor.hidden && (
        <Notice icon={EyeOff}>
          <FormattedMessage id="sensor.hidden.description" />
        </Notice>
      )}
      <SensorHistory sensor={sensor} summary={summary} kind={kind} rules={rules.data ?? []} view={view} />
      <SensorFacts sensor={sensor} summary={summary} />
      <Section title={rulesTitle} actions={<AddRuleButton start={start} />}>
        <Loaded query={rules} height="3rem">
          {(items) =>
            items.length > 0 ? (
              <Card>
                <Table label={rulesTitle} columns={columns} rows={items} rowKey={({ id }) => id} />
              </Card>
            ) : (
              <Notice icon={Workflow}>
                <FormattedMessage id="sensor.noRules" />
              </Notice>
            )
          }
        </Loaded>
      </Section>
    </>
  );
}
