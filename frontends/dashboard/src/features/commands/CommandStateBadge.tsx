import type { CommandState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Check, ClockAlert, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const MARKS = {
  pending: { tone: 'neutral', icon: Hourglass },
  confirmed: { tone: 'neutral', icon: Check },
  timed_out: { tone: 'warning', icon: ClockAlert },
} as const;

export function CommandStateBadge({ state }: { state: CommandState }): ReactNode {
  return (
    <Badge {...MARKS[state]}>
      <FormattedMessage id={`command.state.${state}`} />
    </Badge>
  );
}
