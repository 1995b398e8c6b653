import { Mail, Thermometer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './SampleExcursion.module.css';

/** Made up: a fridge's thermostat cycles, and then its door is left open. In °C. */
const SERIES = [4.6, 5, 5.3, 4.9, 4.3, 4, 4.4, 4.9, 5.2, 4.8, 4.2, 4.1, 4.6, 5.1, 5.9, 6.7, 7.4, 8, 8.4];
const SAFE = { min: 2, max: 8 };
const CHART = { width: 440, height: 150, top: 10, bottom: 1 };

function yOf(value: number): number {
  return Math.round(((CHART.top - value) / (CHART.top - CHART.bottom)) * CHART.height);
}

const POINTS = SERIES.map((value, index) => [
  Math.round((index * (CHART.width - 8)) / (SERIES.length - 1)),
  yOf(value),
]);

/** The product's whole job in one picture: a value leaves its range, and someone is told. */
export function SampleExcursion(): ReactNode {
  const intl = useIntl();
  const [lastX, lastY] = POINTS.at(-1) ?? [];
  return (
    <figure className={styles.figure}>
      <div className={styles.card}>
        <div className={styles.heading}>
          <Thermometer />
          <FormattedMessage id="sample.sensor" />
          <span className={styles.badge}>
            <TriangleAlert />
            <FormattedMessage id="sample.alarm" />
          </span>
        </div>
        <p className={styles.value}>
          <FormattedMessage id="sample.celsius" values={{ value: SERIES.at(-1) }} />
        </p>
        <svg viewBox={`0 0 ${CHART.width} ${CHART.height}`} className={styles.chart} aria-hidden>
          <rect
            y={yOf(SAFE.max)}
            width={CHART.width}
            height={yOf(SAFE.min) - yOf(SAFE.max)}
            className={styles.band}
          />
          {Object.values(SAFE).map((limit) => (
            <g key={limit}>
              <path d={`M0 ${yOf(limit)}H${CHART.width}`} className={styles.limit} />
              <text x="6" y={yOf(limit) - 6}>
                {intl.formatMessage({ id: 'sample.celsius' }, { value: limit })}
              </text>
            </g>
          ))}
          <polyline points={POINTS.join(' ')} className={styles.line} />
          <circle cx={lastX} cy={lastY} r="5" className={styles.crossing} />
        </svg>
      </div>
      <div className={styles.message}>
        <Mail />
        <p>
          <strong>
            <FormattedMessage id="sample.subject" />
          </strong>
          <FormattedMessage id="sample.sent" />
        </p>
      </div>
      <figcaption className={styles.caption}>
        <FormattedMessage id="sample.caption" />
      </figcaption>
    </figure>
  );
}
