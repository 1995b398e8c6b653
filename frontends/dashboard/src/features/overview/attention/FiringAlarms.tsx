import type { Alarm, Page, SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Row, TimeAgo } from '@valvur/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../../readings/reading-format.ts';
import { useRuleSummary } from '../../rules/rule-queries.ts';
import { pathToSeries } from '../../sensors/series-link.ts';
import { listPath } from '../list-path.ts';
import { AttentionPanel } from './AttentionPanel.tsx';

export function FiringAlarms({ site, page }: { site: SiteFilter; page: Page<Alarm> }): ReactNode {
  const { items, nextCursor } = page;
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const firing = useRuleSummary(site.siteId).data?.firing ?? 0;
  const count = nextCursor ? Math.max(firing, items.length + 1) : items.length;

  return (
    <AttentionPanel
      tone="danger"
      icon={TriangleAlert}
      title={intl.formatMessage({ id: 'overview.firing' }, { count })}
      to={listPath(pathTo('alarms'), site, { state: 'firing' })}
    >
      {items.map((alarm) => (
        <Row
          key={alarm.id}
          to={pathToSeries(pathTo, alarm)}
          title={alarm.ruleName}
          detail={`${alarm.gatewayName} · ${format.condition(alarm.kind, alarm.condition)}`}
          value={format.exact(alarm.kind, alarm.value)}
          valueDetail={<TimeAgo at={alarm.firedAt} />}
        />
      ))}
    </AttentionPanel>
  );
}
