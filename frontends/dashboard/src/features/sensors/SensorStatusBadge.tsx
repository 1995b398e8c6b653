import { Badge } from '@valvur/ui';
import { BatteryLow, Check, CircleHelp, ClockAlert, TriangleAlert, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { SensorStatus } from './sensor-status.ts';

const MARKS = {
  alarm: { tone: 'danger', icon: TriangleAlert },
  needs_category: { tone: 'warning', icon: CircleHelp },
  offline: { tone: 'warning', icon: Unplug },
  stale: { tone: 'warning', icon: ClockAlert },
  low_battery: { tone: 'warning', icon: BatteryLow },
  normal: { tone: 'neutral', icon: Check },
} as const;

export function SensorStatusBadge({ status }: { status: SensorStatus }): ReactNode {
  return (
    <Badge {...MARKS[status]}>
      <FormattedMessage id={`sensor.status.${status}`} />
    </Badge>
  );
}
