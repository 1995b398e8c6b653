import { alarmRoutes, type SiteFilter } from '@valvur/contracts';
import { ALARM_FRESHNESS, usePathTo, useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Row, TimeAgo } from '@valvur/ui';
import { Eye, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { readingTextOf } from '../../alarms/alarm-facts.ts';
import { useReadingFormat } from '../../readings/reading-format.ts';
import { useConditionText } from '../../rules/useConditionText.ts';
import { listPath } from '../list-path.ts';
import { AttentionPanel, ROWS_PER_PANEL } from './AttentionPanel.tsx';

const MARKS = {
  firing: { tone: 'danger', icon: TriangleAlert },
  acknowledged: { tone: 'warning', icon: Eye },
} as const;

interface OpenAlarmsProps {
  site: SiteFilter;
  state: keyof typeof MARKS;
  count: number;
}

/** Each open state has a panel, so that acknowledged alarms never push a firing one out of sight. */
export function OpenAlarms({ site, state, count }: OpenAlarmsProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const conditionText = useConditionText();
  const pathTo = usePathTo();
  const query = { ...site, state, limit: ROWS_PER_PANEL };
  const alarms = useResource(alarmRoutes.listAlarms, { query }, ALARM_FRESHNESS);

  return (
    <Loaded query={alarms} height="6rem">
      {({ items }) => (
        <AttentionPanel
          {...MARKS[state]}
          title={intl.formatMessage(
            { id: state === 'firing' ? 'overview.firing' : 'overview.acknowledged' },
            { count },
          )}
          to={listPath(pathTo('alarms'), site, { state })}
        >
          {items.map((alarm) => (
            <Row
              key={alarm.id}
              to={pathTo('alarm', { id: alarm.id })}
              title={alarm.ruleName}
              detail={`${alarm.gatewayName} · ${conditionText(alarm.kind, alarm.condition)}`}
              value={readingTextOf(format, alarm)}
              valueDetail={<TimeAgo at={alarm.firedAt} />}
            />
          ))}
        </AttentionPanel>
      )}
    </Loaded>
  );
}
