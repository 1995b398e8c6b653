import type { EChartsCoreOption } from 'echarts/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Notice } from '../feedback/Notice.tsx';
import { watchTheme } from '../theme/theme.ts';
import { readChartColors } from './chart-colors.ts';
import { type ChartLook, TIME_FORMATS } from './chart-look.ts';
import styles from './Chart.module.css';
import { DragToZoom } from './DragToZoom.tsx';
import type { TimeSpan } from './points.ts';
import { useEcharts } from './useEcharts.ts';

export interface ChartProps<Series> {
  series: Series;
  /** What the chart shows, in words, for those who cannot see it. */
  description: string;
}

interface ChartCanvasProps<Series> extends ChartProps<Series> {
  optionOf: (series: Series, look: ChartLook) => EChartsCoreOption;
  onZoom?: (span: TimeSpan) => void;
}

/** What every chart shares: ECharts on demand, the theme's colours, the page's language and a failed state. */
export function ChartCanvas<Series>(props: ChartCanvasProps<Series>): ReactNode {
  const { series, description, optionOf, onZoom } = props;
  const intl = useIntl();
  const container = useRef<HTMLDivElement>(null);
  const chart = useEcharts(container);
  const [colors, setColors] = useState(readChartColors);

  useEffect(() => watchTheme(() => setColors(readChartColors())), []);

  useEffect(() => {
    if (typeof chart === 'string') return;
    const { fontFamily } = getComputedStyle(document.body);
    const option = optionOf(series, {
      colors,
      fontFamily,
      formatTime: (time, format, timeZone = intl.timeZone) =>
        intl.formatDate(time, { ...TIME_FORMATS[format], timeZone }),
    });
    chart.setOption({ animation: false, textStyle: { fontFamily }, ...option });
  }, [chart, series, optionOf, colors, intl]);

  if (chart === 'failed') {
    return (
      <Notice tone="danger">
        <FormattedMessage id="ui.chart.failed" />
      </Notice>
    );
  }
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot hold a canvas
  const canvas = <div ref={container} className={styles.chart} role="img" aria-label={description} />;
  if (!onZoom) return canvas;
  return (
    <DragToZoom chart={chart === 'loading' ? undefined : chart} onZoom={onZoom}>
      {canvas}
    </DragToZoom>
  );
}
