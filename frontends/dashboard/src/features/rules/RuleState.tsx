import { useFiringAlarms } from '@valvur/sdk';
import { Badge } from '@valvur/ui';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { AlarmStateBadge } from '../alarms/AlarmStateBadge.tsx';
import { NO_VALUE } from '../readings/reading-format.ts';

export function RuleState({ ruleId }: { ruleId: string }): ReactNode {
  const firing = useFiringAlarms().data;
  if (!firing) return NO_VALUE;
  if (firing.some((alarm) => alarm.ruleId === ruleId && !alarm.test))
    return <AlarmStateBadge state="firing" />;
  return (
    <Badge icon={Eye}>
      <FormattedMessage id="rule.watching" />
    </Badge>
  );
}
