import { Card, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Loaded } from '../../loading/Loaded.tsx';
import { useAllRules } from '../rules/rule-queries.ts';
import { RuleTable } from '../rules/RuleTable.tsx';

export function GatewayRules({ gatewayId }: { gatewayId: string }): ReactNode {
  const intl = useIntl();
  const query = useAllRules({ gatewayId });
  if (!query.error && !query.data?.length) return null;

  return (
    <Section title={intl.formatMessage({ id: 'gateway.rules' })}>
      <Loaded query={query}>
        {(rules) => (
          <Card>
            <RuleTable rules={rules} />
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
