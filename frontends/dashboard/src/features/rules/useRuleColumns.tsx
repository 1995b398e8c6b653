import type { Rule, RuleQuery } from '@valvur/contracts';
import { useFiringAlarms } from '@valvur/sdk';
import { Badge, CellDetail, type DataColumn, formatDuration } from '@valvur/ui';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AlarmStateBadge } from '../alarms/AlarmStateBadge.tsx';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { SeriesCell } from '../sensors/SeriesCell.tsx';

export function useRuleColumns(): DataColumn<Rule, RuleQuery['sort']>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  return [
    { header: intl.formatMessage({ id: 'rule.name' }), sort: 'name', cell: ({ name }) => name },
    { header: intl.formatMessage({ id: 'rule.sensor' }), cell: (rule) => <SeriesCell of={rule} /> },
    {
      header: intl.formatMessage({ id: 'rule.condition' }),
      cell: ({ kind, condition, forSeconds }) => (
        <>
          {format.condition(kind, condition)}
          {forSeconds > 0 && (
            <CellDetail>
              <FormattedMessage
                id="rule.held"
                values={{ duration: formatDuration(intl, forSeconds * 1000) }}
              />
            </CellDetail>
          )}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'rule.notifies' }),
      cell: ({ actions }) => intl.formatList(actions.map(({ to }) => to)) || NO_VALUE,
    },
    { header: intl.formatMessage({ id: 'rule.state' }), cell: ({ id }) => <RuleState ruleId={id} /> },
    {
      header: intl.formatMessage({ id: 'list.added' }),
      sort: '-createdAt',
      align: 'end',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];
}

function RuleState({ ruleId }: { ruleId: string }): ReactNode {
  const firing = useFiringAlarms().data;
  if (!firing) return NO_VALUE;
  if (firing.some((alarm) => alarm.ruleId === ruleId)) return <AlarmStateBadge state="firing" />;
  return (
    <Badge icon={Eye}>
      <FormattedMessage id="rule.watching" />
    </Badge>
  );
}
