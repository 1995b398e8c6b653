import type { ReactNode } from 'react';
import {
  BarChart,
  type BarSeries,
  Card,
  PieChart,
  type PieSeries,
  Section,
  TimeChart,
  type TimeSeries,
} from '../../src/index.ts';
import styles from '../Gallery.module.css';

const MINUTE_MS = 60_000;
const START = Date.UTC(2026, 2, 2, 9);
const MINUTES = Array.from({ length: 120 }, (_, minute) => minute);

const TEMPERATURE: TimeSeries = {
  points: MINUTES.filter((minute) => minute < 50 || minute > 65).map((minute) => ({
    time: START + minute * MINUTE_MS,
    value: 5 + Math.sin(minute / 9) * (1 + minute / 40),
  })),
  from: START,
  to: START + MINUTES.length * MINUTE_MS,
  gapMs: 3 * MINUTE_MS,
  limits: [
    { value: 7.5, label: 'Above 7.5 °C', side: 'above' },
    { value: 2, label: 'Below 2 °C', side: 'below' },
  ],
  isState: false,
  formatValue: (value) => `${value.toFixed(1)} °C`,
};

const ENERGY_BY_DAY: BarSeries = {
  bars: Object.entries({ Mon: 14, Tue: 17, Wed: null, Thu: 22, Fri: 16, Sat: 6, Sun: 0 }).map(
    ([label, value]) => ({ label, value }),
  ),
  limits: [{ value: 20, label: 'Above 20 kWh', side: 'above' }],
  formatValue: (value) => `${value} kWh`,
};

const ENERGY_BY_USE: PieSeries = {
  slices: Object.entries({
    Cooling: 31,
    Servers: 19,
    Heating: 9,
    Lights: 7,
    Pumps: 5,
    Doors: 2,
    Signs: 2,
  }).map(([label, value]) => ({ label, value })),
  formatValue: ENERGY_BY_DAY.formatValue,
};

export function Charts(): ReactNode {
  return (
    <Section title="Charts">
      <Frame>
        <TimeChart
          series={TEMPERATURE}
          description="Line chart of a temperature, with a gap and two limits"
        />
      </Frame>
      <div className={styles.grid}>
        <Frame>
          <BarChart series={ENERGY_BY_DAY} description="Bar chart of energy by day; Wednesday is unknown" />
        </Frame>
        <Frame>
          <PieChart series={ENERGY_BY_USE} description="Pie chart of energy by use; cooling takes the most" />
        </Frame>
      </div>
    </Section>
  );
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Card>
      <div className={styles.padded}>{children}</div>
    </Card>
  );
}
