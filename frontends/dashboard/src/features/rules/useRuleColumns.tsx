import type { Rule, RuleQuery } from '@valvur/contracts';
import { CellDetail, type DataColumn, formatDuration } from '@valvur/ui';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { SeriesCell } from '../sensors/SeriesCell.tsx';
import { RuleState } from './RuleState.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';

export function useRuleColumns({ showsSensor = true }: { showsSensor?: boolean } = {}): DataColumn<
  Rule,
  RuleQuery['sort']
>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  const sensorColumn = {
    header: intl.formatMessage({ id: 'rule.sensor' }),
    cell: (rule: Rule) => <SeriesCell of={rule} />,
  };
  return [
    { header: intl.formatMessage({ id: 'rule.name' }), sort: 'name', cell: ({ name }) => name },
    ...(showsSensor ? [sensorColumn] : []),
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
      header: intl.formatMessage({ id: 'rule.severity' }),
      cell: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    {
      header: intl.formatMessage({ id: 'list.added' }),
      sort: '-createdAt',
      align: 'end',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];
}
