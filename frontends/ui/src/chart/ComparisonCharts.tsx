import type { ReactNode } from 'react';
import { PALETTE_TOKENS } from './chart-colors.ts';
import styles from './Chart.module.css';
import { ChartCanvas, type ChartProps } from './ChartCanvas.tsx';
import { type NamedBars, namedBarsOption, type NamedLines, namedLinesOption } from './comparison-options.ts';

/** Several series of one unit over time, in a given zone. */
export function LinesChart(props: ChartProps<NamedLines>): ReactNode {
  return (
    <>
      <ChartCanvas {...props} optionOf={namedLinesOption} />
      <SeriesNames series={props.series.lines} />
    </>
  );
}

/** Several series of one unit, as bars side by side. */
export function GroupedBarChart(props: ChartProps<NamedBars>): ReactNode {
  return (
    <>
      <ChartCanvas {...props} optionOf={namedBarsOption} />
      <SeriesNames series={props.series.groups} />
    </>
  );
}

function SeriesNames({ series }: { series: readonly { name: string }[] }): ReactNode {
  return (
    <ul className={styles.names}>
      {series.map(({ name }, index) => (
        <li key={index}>
          <span className={styles.swatch} style={{ background: `var(${PALETTE_TOKENS[index]})` }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
