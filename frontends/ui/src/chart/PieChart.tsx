import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fitToPalette, pieChartOption, type PieSeries } from './category-chart-options.ts';
import { PALETTE_TOKENS } from './chart-colors.ts';
import styles from './Chart.module.css';
import { ChartCanvas, type ChartProps } from './ChartCanvas.tsx';

/** Shares of a whole. The legend gives each in text, in the slices' order, so colour does not work alone. */
export function PieChart({ series, description }: ChartProps<PieSeries>): ReactNode {
  const slices = fitToPalette(
    series.slices,
    useIntl().formatMessage({ id: 'ui.chart.other' }),
    series.keepsOrder,
  );
  return (
    <div className={styles.pie}>
      <ChartCanvas series={{ ...series, slices }} description={description} optionOf={pieChartOption} />
      <dl className={styles.legend}>
        {slices.map(({ label, value, isGap }, index) => (
          <div key={index}>
            <dt>
              <span
                className={styles.swatch}
                data-gap={isGap || undefined}
                style={isGap ? undefined : { background: `var(${PALETTE_TOKENS[index]})` }}
              />
              {label}
            </dt>
            <dd>{series.formatValue(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
