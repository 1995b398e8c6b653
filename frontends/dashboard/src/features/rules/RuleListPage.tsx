import { RuleQuery } from '@valvur/contracts';
import { EmptyState, FilterBar, Page, SearchField, useTableView } from '@valvur/ui';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { isBlank, ListTable, PAGE_SIZE } from '../../lists/ListTable.tsx';
import { useListPage } from '../../lists/useListPage.ts';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { useRulePage } from './rule-queries.ts';
import { useAddRule } from './useAddRule.tsx';
import { useRuleColumns } from './useRuleColumns.tsx';

const FIELDS = RuleQuery.pick({ search: true, siteId: true, gatewayId: true, sort: true }).shape;

export function RuleListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useListPage(useRulePage({ ...view.values, limit: PAGE_SIZE, cursor: view.cursor }));
  const columns = useRuleColumns();
  const addRule = useAddRule();

  return (
    <Page
      title={intl.formatMessage({ id: 'rules.title' })}
      description={intl.formatMessage({ id: 'rules.description' })}
      actions={!isBlank(list, view) && addRule.button}
    >
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'rules.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
          <GatewayPicker
            isFilter
            value={view.values.gatewayId}
            onChange={(gatewayId) => view.change({ gatewayId })}
          />
          <SiteFilter value={view.values.siteId} onChange={(siteId) => view.change({ siteId })} />
        </FilterBar>
      )}
      <ListTable
        label={intl.formatMessage({ id: 'rules.label' })}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={Workflow}
            title={intl.formatMessage({ id: 'rules.empty.title' })}
            description={intl.formatMessage({ id: 'rules.empty.description' })}
            action={addRule.button}
          />
        }
      />
      {addRule.dialog}
    </Page>
  );
}
