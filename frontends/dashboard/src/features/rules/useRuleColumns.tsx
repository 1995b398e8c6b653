import type { Rule, RuleQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, TextLink } from '@valvur/ui';
import { useIntl } from 'react-intl';
import styles from './RuleColumns.module.css';
import { RuleSentence } from './RuleSentence.tsx';
import { RuleState } from './RuleState.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { useMayChange } from './useMayChange.ts';

export function useRuleColumns(): DataColumn<Rule, RuleQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  const mayChange = useMayChange();
  return [
    {
      header: intl.formatMessage({ id: 'rule.title' }),
      sort: 'name',
      cell: (rule) => (
        <div className={styles.rule}>
          {mayChange(rule) ? (
            <TextLink to={pathTo('rule', { id: rule.id })}>{rule.name}</TextLink>
          ) : (
            rule.name
          )}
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
      cell: ({ condition, watching }) =>
        intl.formatMessage(
          { id: condition.type === 'offline' ? 'rule.watches.gateways' : 'rule.watches.sensors' },
          { count: watching },
        ),
    },
    { header: intl.formatMessage({ id: 'rule.state' }), cell: (rule) => <RuleState rule={rule} /> },
  ];
}
