import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { SensorIcon, type SensorType } from './SensorIcon.tsx';

interface SensorMarkProps {
  type: SensorType | undefined;
  className?: string;
}

/** The icon beside a sensor's name. One of no known type gets a general one. */
export function SensorMark({ type, className }: SensorMarkProps): ReactNode {
  if (!type) return <Activity className={className} />;
  return <SensorIcon type={type} label="" isDecorative className={className} />;
}
