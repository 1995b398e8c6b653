import type { SensorCategoryName } from '@valvur/contracts';
import {
  DoorOpen,
  Droplets,
  Flame,
  Footprints,
  Gauge,
  type LucideIcon,
  PlugZap,
  Sun,
  Thermometer,
  ToggleRight,
  Vibrate,
} from 'lucide-react';

export const SENSOR_ICONS: Record<SensorCategoryName | 'other', LucideIcon> = {
  weather: Thermometer,
  door: DoorOpen,
  fire: Flame,
  motion: Footprints,
  vibration: Vibrate,
  water: Droplets,
  light: Sun,
  switch: ToggleRight,
  smartplug: PlugZap,
  other: Gauge,
};
