import {
  AlarmSmoke,
  AudioLines,
  CloudFog,
  Cylinder,
  DoorOpen,
  Droplet,
  Droplets,
  Footprints,
  Gauge,
  type LucideIcon,
  Plug,
  Radar,
  Sprout,
  Sun,
  Thermometer,
  ToggleRight,
  UtilityPole,
  Vibrate,
  Wind,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  temperature: Thermometer,
  humidity: Droplet,
  smoke: AlarmSmoke,
  gas: CloudFog,
  motion: Footprints,
  'door-window': DoorOpen,
  'water-leak': Droplets,
  light: Sun,
  vibration: Vibrate,
  voltage: Zap,
  'energy-meter': UtilityPole,
  'smart-switch': ToggleRight,
  'smart-plug': Plug,
  'soil-moisture': Sprout,
  pressure: Gauge,
  'air-quality': Wind,
  level: Cylinder,
  'sound-level': AudioLines,
  'ultrasonic-distance': Radar,
} satisfies Record<string, LucideIcon>;

export type SensorType = keyof typeof ICONS;

export const SENSOR_TYPES = Object.keys(ICONS) as SensorType[];

interface SensorIconProps {
  /** One of `SENSOR_TYPES`. Any other is shown as its `label`. */
  type: string;
  label: string;
  /** The label is also written beside it, so a screen reader should not say it twice. */
  isDecorative?: boolean;
  className?: string;
}

export function SensorIcon({ type, label, isDecorative, className }: SensorIconProps): ReactNode {
  if (!Object.hasOwn(ICONS, type)) return <span aria-hidden={isDecorative}>{label}</span>;
  const Icon = ICONS[type as SensorType];
  const name = isDecorative ? {} : { role: 'img', 'aria-label': label };
  return <Icon className={className} {...name} />;
}
