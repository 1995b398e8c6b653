import type { SensorCategoryName } from '@valvur/contracts';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { SensorIcon, type SensorType } from './SensorIcon.tsx';

const TYPE_OF_CATEGORY: Record<SensorCategoryName, SensorType> = {
  weather: 'temperature',
  door: 'door-window',
  fire: 'smoke',
  motion: 'motion',
  vibration: 'vibration',
  water: 'water-leak',
  light: 'light',
  switch: 'smart-switch',
  smartplug: 'smart-plug',
};

interface CategoryIconProps {
  category: SensorCategoryName | null;
  className?: string;
}

/** Stands beside a sensor's name. */
export function CategoryIcon({ category, className }: CategoryIconProps): ReactNode {
  if (!category) return <Activity className={className} />;
  return <SensorIcon type={TYPE_OF_CATEGORY[category]} label="" isDecorative className={className} />;
}
