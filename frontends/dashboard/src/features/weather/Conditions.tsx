import type { CurrentWeather, WeatherCondition } from '@valvur/contracts';
import { FactList, TimeAgo } from '@valvur/ui';
import {
  Cloud,
  CloudDrizzle,
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  type LucideIcon,
  Moon,
  Sun,
  Thermometer,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { compassPointOf } from './compass.ts';
import styles from './Weather.module.css';

const ICONS: Record<WeatherCondition, LucideIcon> = {
  clear: Sun,
  clouds: Cloud,
  fog: CloudFog,
  drizzle: CloudDrizzle,
  rain: CloudRain,
  snow: CloudSnow,
  thunderstorm: CloudLightning,
  unknown: Thermometer,
};

/** Sunrise and sunset are on the site's clock, wherever the reader is. */
export function Conditions({ weather, timeZone }: { weather: CurrentWeather; timeZone: string }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const Icon = weather.condition === 'clear' && !weather.isDay ? Moon : ICONS[weather.condition];
  const percentOf = (value: number): string => intl.formatNumber(value / 100, { style: 'percent' });
  const timeOf = (at: string | null): string => (at ? intl.formatTime(at, { timeZone }) : NO_VALUE);
  const values = [
    ['clouds', percentOf(weather.clouds)],
    ['humidity', percentOf(weather.humidity)],
    ['pressure', intl.formatMessage({ id: 'weather.pressure.value' }, { hPa: Math.round(weather.pressure) })],
    [
      'wind',
      intl.formatMessage(
        { id: 'weather.wind.value' },
        {
          speed: Math.round(weather.windSpeed),
          from: intl.formatMessage({ id: `weather.from.${compassPointOf(weather.windDirection)}` }),
        },
      ),
    ],
    ['sunrise', timeOf(weather.sunrise)],
    ['sunset', timeOf(weather.sunset)],
  ] as const;

  return (
    <>
      <div className={styles.now}>
        <Icon />
        <div className={styles.temperature}>{format.value('Temperature', weather.temperature)}</div>
        <div>
          <FormattedMessage id={`weather.condition.${weather.condition}`} />
        </div>
      </div>
      <FactList
        facts={values.map(([name, value]) => ({
          label: intl.formatMessage({ id: `weather.${name}` }),
          value,
        }))}
      />
      {/* The data's licence, CC BY 4.0, asks for this link. */}
      <p className={styles.credit}>
        <a href="https://open-meteo.com/" target="_blank" rel="noreferrer">
          <FormattedMessage id="weather.credit" />
        </a>
        <TimeAgo at={weather.observedAt} />
      </p>
    </>
  );
}
