import { type Rule, RuleQuery, ruleRoutes } from '@valvur/contracts';
import { useCan, useCompany, usePathTo } from '@valvur/sdk';
import { isBlank, ListTable, usePagedList } from '@valvur/sdk/panel';
import { actionsColumn, EmptyState, FilterBar, type MenuAction, SearchField, useTableView } from '@valvur/ui';
import { Pencil, Trash2, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { AddRuleButton } from './AddRuleButton.tsx';
import { AutomationsPage } from './AutomationsPage.tsx';
import { RULE_FRESHNESS } from './rule-queries.ts';
import { RuleSwitch } from './RuleSwitch.tsx';
import { useRuleColumns } from './useRuleColumns.tsx';

const FIELDS = RuleQuery.pick({ search: true, siteId: true, gatewayId: true, sort: true }).shape;

export function RuleListPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const mayChange = useCan('rules:write');
  const seesAllSites = useCompany()?.siteIds === null;
  const view = useTableView(FIELDS);
  const list = usePagedList(ruleRoutes.listRules, view, RULE_FRESHNESS);
  const columns = useRuleColumns();
  const [deleted, setDeleted] = useState<Rule>();

  function actionsOf(rule: Rule): MenuAction[] {
    if (!mayChange) return [];
    return [
      {
        label: intl.formatMessage({ id: 'notifications.edit' }),
        icon: Pencil,
        onAction: () => void navigate(pathTo('rule', { id: rule.id })),
      },
      {
        label: intl.formatMessage({ id: 'notifications.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => setDeleted(rule),
      },
    ];
  }

  return (
    <AutomationsPage
      title={intl.formatMessage({ id: 'rules.title' })}
      description={intl.formatMessage({
        id: seesAllSites ? 'rules.description' : 'rules.description.limited',
      })}
      actions={!isBlank(list, view) && <AddRuleButton />}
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
        columns={[
          ...columns,
          { header: intl.formatMessage({ id: 'rule.active' }), cell: (rule) => <RuleSwitch rule={rule} /> },
          actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf }),
        ]}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={Workflow}
            title={intl.formatMessage({ id: 'rules.empty.title' })}
            description={intl.formatMessage({ id: 'rules.empty.description' })}
            action={<AddRuleButton />}
          />
        }
      />
      {deleted && (
        <RemovalDialog
          subject="rule"
          name={deleted.name}
          count={deleted.openAlarms}
          route={ruleRoutes.deleteRule}
          request={{ params: { id: deleted.id } }}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </AutomationsPage>
  );
}
