import { ListTable, useListPage, useLocalView } from '@valvur/sdk/panel';
import { Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import { AddRuleButton } from '../rules/AddRuleButton.tsx';
import { useRulePage } from '../rules/rule-queries.ts';
import { useRuleColumns } from '../rules/useRuleColumns.tsx';

const RULES_SHOWN = 10;

export function GatewayRules({ gatewayId }: { gatewayId: string }): ReactNode {
  const intl = useIntl();
  const view = useLocalView();
  const list = useListPage(useRulePage({ gatewayId, sort: 'name', limit: RULES_SHOWN, cursor: view.cursor }));
  const columns = useRuleColumns().map(({ sort: _sort, ...column }) => column);
  const title = intl.formatMessage({ id: 'gateway.rules' });

  return (
    <Section title={title} actions={<AddRuleButton variant="secondary" start={{ gatewayId }} />}>
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyLine id="gateway.noRules" />}
      />
    </Section>
  );
}
