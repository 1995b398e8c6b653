import type { SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Row } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../../readings/reading-format.ts';
import { useRulePage } from '../../rules/rule-queries.ts';
import { RuleState } from '../../rules/RuleState.tsx';
import { pathToSeries } from '../../sensors/series-link.ts';
import { listPath } from '../list-path.ts';
import { ROWS_PER_WIDGET } from '../overview-queries.ts';
import { RowWidget } from './Widget.tsx';

export function RulesWidget({ site }: { site: SiteFilter }): ReactNode {
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const rules = useRulePage({ ...site, sort: '-createdAt', limit: ROWS_PER_WIDGET });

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
          to={pathToSeries(pathTo, rule)}
          title={rule.name}
          detail={`${rule.gatewayName} · ${format.condition(rule.kind, rule.condition)}`}
          value={<RuleState ruleId={rule.id} />}
        />
      )}
    </RowWidget>
  );
}
