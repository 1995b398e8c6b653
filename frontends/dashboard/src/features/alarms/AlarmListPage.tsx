import { type Alarm, alarmRoutes } from '@valvur/contracts';
import { ALARM_FRESHNESS, usePathTo } from '@valvur/sdk';
import { isBlank, ListTable, usePagedList } from '@valvur/sdk/panel';
import { actionsColumn, EmptyState, LinkButton, Page, useTableView, useTimeZone } from '@valvur/ui';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TestPathLink } from '../test-path/TestPathLink.tsx';
import { alarmFilterOf, AlarmView } from './alarm-view.ts';
import { AlarmFilterBar } from './AlarmFilterBar.tsx';
import { useAlarmHandling } from './handling/useAlarmHandling.tsx';
import { useAlarmColumns } from './useAlarmColumns.tsx';

export function AlarmListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(AlarmView.shape);
  const filter = alarmFilterOf(view.values, useTimeZone());
  const list = usePagedList(alarmRoutes.listAlarms, { ...view, values: filter }, ALARM_FRESHNESS);
  const columns = useAlarmColumns();
  const { actionsOf, dialog } = useAlarmHandling();
  const title = intl.formatMessage({ id: 'alarms.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'alarms.description' })}
      actions={<TestPathLink />}
    >
      {!isBlank(list, view) && <AlarmFilterBar view={view} />}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={[...columns, actionsColumn<Alarm>(intl, { nameOf: ({ ruleName }) => ruleName, actionsOf })]}
        rowKey={({ id }) => id}
        empty={<NoAlarms />}
      />
      {dialog}
    </Page>
  );
}

function NoAlarms(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <EmptyState
      icon={BellOff}
      title={intl.formatMessage({ id: 'alarms.empty.title' })}
      description={intl.formatMessage({ id: 'alarms.empty.description' })}
      action={
        <LinkButton to={pathTo('rules')}>
          <FormattedMessage id="alarms.empty.action" />
        </LinkButton>
      }
    />
  );
}
