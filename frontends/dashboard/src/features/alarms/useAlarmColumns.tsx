import type { Alarm, AlarmQuery } from '@valvur/contracts';
import { ButtonRow, CellDetail, type DataColumn, formatDuration, useNow } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { TestBadge } from '../readings/TestBadge.tsx';
import { SeverityBadge } from '../rules/SeverityBadge.tsx';
import { SeriesCell } from '../sensors/SeriesCell.tsx';
import { AlarmStateBadge } from './AlarmStateBadge.tsx';

export function useAlarmColumns(): DataColumn<Alarm, AlarmQuery['sort']>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  const now = useNow();
  return [
    {
      header: intl.formatMessage({ id: 'alarm.rule' }),
      sort: 'ruleName',
      cell: ({ ruleName, kind, condition }) => (
        <>
          {ruleName}
          <CellDetail>{format.condition(kind, condition)}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'rule.severity' }),
      cell: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    {
      header: intl.formatMessage({ id: 'rule.state' }),
      cell: ({ state, test }) => (
        <ButtonRow>
          <AlarmStateBadge state={state} />
          {test && <TestBadge />}
        </ButtonRow>
      ),
    },
    { header: intl.formatMessage({ id: 'rule.sensor' }), cell: (alarm) => <SeriesCell of={alarm} /> },
    {
      header: intl.formatMessage({ id: 'alarm.value' }),
      align: 'end',
      cell: ({ kind, value }) => format.exact(kind, value),
    },
    {
      header: intl.formatMessage({ id: 'alarm.firedAt' }),
      sort: '-firedAt',
      align: 'end',
      cell: ({ firedAt }) => intl.formatDate(firedAt, { dateStyle: 'medium', timeStyle: 'medium' }),
    },
    {
      header: intl.formatMessage({ id: 'alarm.duration' }),
      align: 'end',
      cell: ({ firedAt, resolvedAt }) =>
        formatDuration(intl, (resolvedAt ? Date.parse(resolvedAt) : now) - Date.parse(firedAt)),
    },
  ];
}
