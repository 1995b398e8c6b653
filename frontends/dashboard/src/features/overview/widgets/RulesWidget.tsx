import type { Rule, SiteFilter } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { Row } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useRulePage } from '../../rules/rule-queries.ts';
import { RuleState } from '../../rules/RuleState.tsx';
import { useConditionText } from '../../rules/useConditionText.ts';
import { listPath } from '../list-path.ts';
import { ROWS_PER_WIDGET } from '../overview-queries.ts';
import { RowWidget } from './Widget.tsx';

export function RulesWidget({ site }: { site: SiteFilter }): ReactNode {
  const intl = useIntl();
  const conditionText = useConditionText();
  const mayChange = useCan('rules:write');
  const pathTo = usePathTo();
  const rules = useRulePage({ ...site, sort: '-createdAt', limit: ROWS_PER_WIDGET });

  function placeOf({ gatewayName, siteName }: Rule): string {
    return gatewayName ?? siteName ?? intl.formatMessage({ id: 'target.scope.company' });
  }

  return (
    <RowWidget
      title="overview.rules"
      to={listPath(pathTo('rules'), site)}
      query={rules}
      empty="overview.rules.empty"
    >
      {(rule) => (
        <Row
          key={rule.id}
          to={mayChange ? pathTo('rule', { id: rule.id }) : pathTo('rules')}
          title={rule.name}
          detail={`${placeOf(rule)} · ${conditionText(rule.kind, rule.condition)}`}
          value={<RuleState rule={rule} />}
        />
      )}
    </RowWidget>
  );
}
