import type { Rule, RuleQuery } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { pathToSeries } from '../sensors/series-link.ts';
import styles from './RuleColumns.module.css';
import { RuleSentence } from './RuleSentence.tsx';
import { RuleState } from './RuleState.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';

export function useRuleColumns(): DataColumn<Rule, RuleQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  const mayChange = useCan('rules:write');
  return [
    {
      header: intl.formatMessage({ id: 'rule.title' }),
      sort: 'name',
      cell: (rule) => (
        <div className={styles.rule}>
          {mayChange ? <TextLink to={pathTo('rule', { id: rule.id })}>{rule.name}</TextLink> : rule.name}
          <CellDetail>
            <RuleSentence rule={rule} />
          </CellDetail>
        </div>
      ),
    },
    {
      header: intl.formatMessage({ id: 'rule.severity' }),
      cell: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    {
      header: intl.formatMessage({ id: 'rule.watches' }),
      cell: (rule) => <Watched rule={rule} />,
    },
    { header: intl.formatMessage({ id: 'rule.state' }), cell: (rule) => <RuleState rule={rule} /> },
  ];
}

/** Sensors on different gateways often share a name, so a single one is given with its gateway. */
function Watched({ rule }: { rule: Rule }): ReactNode {
  const { scope, sensorId, gatewayName, kind, condition, watching } = rule;
  const intl = useIntl();
  const pathTo = usePathTo();
  const count = intl.formatMessage(
    { id: condition.type === 'offline' ? 'rule.watches.gateways' : 'rule.watches.sensors' },
    { count: watching },
  );
  if (scope !== 'sensor' || sensorId === null || kind === null) return count;
  return (
    <>
      <TextLink to={pathToSeries(pathTo, { sensorId, kind })}>{count}</TextLink>
      <CellDetail>{gatewayName}</CellDetail>
    </>
  );
}
