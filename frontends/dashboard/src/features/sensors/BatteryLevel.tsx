import { Badge } from '@valvur/ui';
import { BatteryLow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../readings/reading-format.ts';
import { isBatteryLow } from './sensor-status.ts';

export function BatteryLevel({ percent }: { percent: number | undefined }): ReactNode {
  const text = useReadingFormat().value('BatteryPercentage', percent);
  if (!isBatteryLow(percent)) return text;
  return (
    <Badge tone="warning" icon={BatteryLow}>
      {text}
    </Badge>
  );
}
