import { Card, Section, Table } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Loaded } from '../../loading/Loaded.tsx';
import { useAllRules } from '../rules/rule-queries.ts';
import { useRuleColumns } from '../rules/useRuleColumns.tsx';

export function GatewayRules({ gatewayId }: { gatewayId: string }): ReactNode {
  const intl = useIntl();
  const query = useAllRules({ gatewayId });
  const columns = useRuleColumns();
  const title = intl.formatMessage({ id: 'gateway.rules' });
  if (!query.error && !query.data?.length) return null;

  return (
    <Section title={title}>
      <Loaded query={query}>
        {(rules) => (
          <Card>
            <Table label={title} columns={columns} rows={rules} rowKey={({ id }) => id} />
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
