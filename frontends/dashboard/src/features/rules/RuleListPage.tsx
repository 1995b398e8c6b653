import { EmptyState, Page } from '@valvur/ui';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PagedList } from '../../loading/PagedList.tsx';
import { useRulePages } from './rule-queries.ts';
import { RuleTable } from './RuleTable.tsx';
import { useAddRule } from './useAddRule.tsx';

export function RuleListPage(): ReactNode {
  const intl = useIntl();
  const rules = useRulePages();
  const addRule = useAddRule();

  return (
    <Page
      title={intl.formatMessage({ id: 'rules.title' })}
      description={intl.formatMessage({ id: 'rules.description' })}
      actions={rules.data?.length !== 0 && addRule.button}
    >
      <PagedList
        query={rules}
        empty={
          <EmptyState
            icon={Workflow}
            title={intl.formatMessage({ id: 'rules.empty.title' })}
            description={intl.formatMessage({ id: 'rules.empty.description' })}
            action={addRule.button}
          />
        }
      >
        {(items) => <RuleTable rules={items} />}
      </PagedList>
      {addRule.dialog}
    </Page>
  );
}
