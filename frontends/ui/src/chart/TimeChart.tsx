import { type ReactNode, useEffect, useRef, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Notice } from '../feedback/Notice.tsx';
import { watchTheme } from '../theme/theme.ts';
import { readChartColors } from './chart-colors.ts';
import styles from './TimeChart.module.css';
import { timeChartOption, type TimeSeries } from './time-chart-option.ts';
import { useEcharts } from './useEcharts.ts';

/** One series over time. `description` says in words what it shows, for those who cannot see it. */
export function TimeChart({ series, description }: { series: TimeSeries; description: string }): ReactNode {
  const intl = useIntl();
  const container = useRef<HTMLDivElement>(null);
  const chart = useEcharts(container);
  const [colors, setColors] = useState(readChartColors);

  useEffect(() => watchTheme(() => setColors(readChartColors())), []);

  useEffect(() => {
    if (typeof chart === 'string') return;
    chart.setOption(
      timeChartOption(series, {
        colors,
        fontFamily: getComputedStyle(document.body).fontFamily,
        formatTime: (time, precision) =>
          intl.formatTime(time, { timeStyle: precision === 'second' ? 'medium' : 'short' }),
      }),
    );
  }, [chart, series, colors, intl]);

  if (chart === 'failed') {
    return (
      <Notice tone="danger">
        <FormattedMessage id="ui.chart.failed" />
      </Notice>
    );
  }
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot hold a canvas
  return <div ref={container} className={styles.chart} role="img" aria-label={description} />;
}
