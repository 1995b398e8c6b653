import { type Screen, ScreenQuery, screenRoutes } from '@valvur/contracts';
import { LANGUAGES, useCan, usePathTo } from '@valvur/sdk';
import { isBlank, SearchableList, usePagedList } from '@valvur/sdk/panel';
import { ButtonRow, type DataColumn, EmptyState, LinkButton, Page, TextLink, useTableView } from '@valvur/ui';
import { ExternalLink, Monitor, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SCREEN_FRESHNESS } from './screen-queries.ts';

const FIELDS = ScreenQuery.pick({ search: true, sort: true }).shape;

export function ScreenListPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const canWrite = useCan('screens:write');
  const view = useTableView(FIELDS);
  const list = usePagedList(screenRoutes.listScreens, view, SCREEN_FRESHNESS);
  const columns = useScreenColumns();
  const title = intl.formatMessage({ id: 'screens.title' });
  const addButton = canWrite && (
    <LinkButton variant="primary" icon={Plus} to={pathTo('addScreen')}>
      <FormattedMessage id="screen.add" />
    </LinkButton>
  );

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'screens.description' })}
      actions={
        <ButtonRow>
          <LinkButton to={pathTo('screenExample')} opensNewTab>
            <FormattedMessage id="example.title" />
          </LinkButton>
          {!isBlank(list, view) && addButton}
        </ButtonRow>
      }
    >
      <SearchableList
        label={title}
        searchLabel={intl.formatMessage({ id: 'screens.search' })}
        view={view}
        list={list}
        columns={columns}
        empty={
          <EmptyState
            icon={Monitor}
            title={intl.formatMessage({ id: 'screens.empty.title' })}
            description={intl.formatMessage({ id: canWrite ? 'screens.empty.add' : 'screens.empty.ask' })}
            action={addButton}
          />
        }
      />
    </Page>
  );
}

function useScreenColumns(): DataColumn<Screen, ScreenQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'screen.name' }),
      sort: 'name',
      cell: ({ id, name }) => <TextLink to={pathTo('screen', { id })}>{name}</TextLink>,
    },
    {
      header: intl.formatMessage({ id: 'screen.location' }),
      sort: 'location',
      cell: ({ location }) => location || '—',
    },
    {
      header: intl.formatMessage({ id: 'screen.sensors' }),
      cell: ({ sensorIds }) => intl.formatNumber(sensorIds.length),
    },
    {
      header: intl.formatMessage({ id: 'screen.language' }),
      cell: ({ language }) => LANGUAGES[language].nativeName,
    },
    {
      header: intl.formatMessage({ id: 'share.link' }),
      cell: ({ code }) => (
        <LinkButton variant="quiet" icon={ExternalLink} to={pathTo('screenByCode', { code })} opensNewTab>
          <FormattedMessage id="share.open" />
        </LinkButton>
      ),
    },
  ];
}
