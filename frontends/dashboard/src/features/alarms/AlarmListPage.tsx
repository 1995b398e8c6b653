import { alarmRoutes } from '@valvur/contracts';
import { usePagedList, usePathTo } from '@valvur/sdk';
import { EmptyState, LinkButton, Page, SegmentedControl } from '@valvur/ui';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useSearchParams } from 'react-router';
import { PagedList } from '../../loading/PagedList.tsx';
import { AlarmTable } from './AlarmTable.tsx';

const FILTERS = ['all', 'firing', 'resolved'] as const;
type Filter = (typeof FILTERS)[number];

export function AlarmListPage(): ReactNode {
  const intl = useIntl();
  const [query, setQuery] = useSearchParams();
  const filter = FILTERS.find((known) => known === query.get('state')) ?? 'all';
  const state = filter === 'all' ? undefined : filter;
  const alarms = usePagedList(alarmRoutes.listAlarms, { state }, { changedBy: ['alerts.alarm.'] });

  return (
    <Page
      title={intl.formatMessage({ id: 'alarms.title' })}
      description={intl.formatMessage({ id: 'alarms.description' })}
      actions={
        <SegmentedControl
          label={intl.formatMessage({ id: 'rule.state' })}
          options={FILTERS.map((id) => ({ id, label: intl.formatMessage({ id: `alarm.state.${id}` }) }))}
          value={filter}
          onChange={(chosen) => setQuery(chosen === 'all' ? {} : { state: chosen }, { replace: true })}
        />
      }
    >
      <PagedList query={alarms} empty={<NoAlarms filter={filter} />}>
        {(items) => <AlarmTable alarms={items} />}
      </PagedList>
    </Page>
  );
}

function NoAlarms({ filter }: { filter: Filter }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const reason = filter === 'all' ? 'empty' : 'noMatch';
  return (
    <EmptyState
      icon={BellOff}
      title={intl.formatMessage({ id: `alarms.${reason}.title` })}
      description={intl.formatMessage({ id: `alarms.${reason}.description` })}
      action={
        <LinkButton to={pathTo(filter === 'all' ? 'rules' : 'alarms')}>
          <FormattedMessage id={`alarms.${reason}.action`} />
        </LinkButton>
      }
    />
  );
}
