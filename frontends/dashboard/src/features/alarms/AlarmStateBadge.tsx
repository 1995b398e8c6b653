import type { AlarmState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Check, Eye, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const MARKS = {
  firing: { tone: 'danger', icon: TriangleAlert },
  acknowledged: { tone: 'warning', icon: Eye },
  resolved: { tone: 'neutral', icon: Check },
} as const;

export function AlarmStateBadge({ state }: { state: AlarmState }): ReactNode {
  return (
    <Badge {...MARKS[state]}>
      <FormattedMessage id={`alarm.state.${state}`} />
    </Badge>
  );
}
