import type { BarBlock, CellFormatter, LineBlock, PieBlock, ReportDocument } from '@valvur/contracts';
import { GroupedBarChart, LinesChart, MAX_CHART_SERIES, PieChart } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { gapMsOf, inGroupsOf, knownPointsOf, limitsOf, resolutionOf } from './chart-series.ts';
import styles from './Document.module.css';
import { WhenInView } from './WhenInView.tsx';

type Chart = LineBlock | BarBlock | PieBlock;

interface ChartBlockProps<Block extends Chart> {
  block: Block;
  document: ReportDocument;
  formatCell: CellFormatter;
}

/** Series beyond the colours that tell them apart go on to a further chart. */
export function ChartBlock({ block, ...context }: ChartBlockProps<Chart>): ReactNode {
  if (isEmpty(block)) {
    return (
      <p className={styles.empty}>
        <FormattedMessage id="run.noReadings" />
      </p>
    );
  }
  if (block.type === 'pie') {
    return (
      <WhenInView>
        <Pie block={block} {...context} />
      </WhenInView>
    );
  }
  const charts =
    block.type === 'line'
      ? inGroupsOf(MAX_CHART_SERIES, block.series).map((series) => (
          <Lines key="lines" block={{ ...block, series }} {...context} />
        ))
      : inGroupsOf(MAX_CHART_SERIES, block.series).map((series) => (
          <Bars key="bars" block={{ ...block, series }} {...context} />
        ));
  return charts.map((chart, index) => <WhenInView key={index}>{chart}</WhenInView>);
}

function isEmpty(block: Chart): boolean {
  if (block.type === 'pie') return block.slices.every(({ value }) => value === 0);
  if (block.type === 'bar')
    return block.series.every(({ values }) => values.every((value) => value === null));
  return block.series.every(({ points }) => points.every(({ mean }) => mean === null));
}

function useDescription(title: string, parts: readonly { name: string }[]): string {
  const names = parts.map(({ name }) => name).join(', ');
  return useIntl().formatMessage({ id: 'run.chart' }, { title, names });
}

function Lines({ block, document, formatCell }: ChartBlockProps<LineBlock>): ReactNode {
  const formatValue = (value: number): string => formatCell(value, block.format);
  return (
    <LinesChart
      description={useDescription(block.title, block.series)}
      series={{
        from: Date.parse(document.from),
        to: Date.parse(document.to),
        timeZone: document.timeZone,
        lines: block.series.map(({ name, points }) => ({ name, points: knownPointsOf(points) })),
        gapMs: gapMsOf(block),
        limits: limitsOf(block.limits, formatValue),
        resolution: resolutionOf(block.format),
        formatValue,
      }}
    />
  );
}

function Bars({ block, formatCell }: ChartBlockProps<BarBlock>): ReactNode {
  return (
    <GroupedBarChart
      description={useDescription(block.title, block.series)}
      series={{
        labels: block.labels.map((label) => formatCell(label, { type: 'calendar' })),
        groups: block.series,
        resolution: resolutionOf(block.format),
        formatValue: (value) => formatCell(value, block.format),
      }}
    />
  );
}

function Pie({ block: { title, slices, format }, formatCell }: ChartBlockProps<PieBlock>): ReactNode {
  const total = slices.reduce((sum, { value }) => sum + value, 0);

  function withShare(value: number): string {
    const share = formatCell((value / total) * 100, { type: 'percent' });
    return format.type === 'percent' ? share : `${formatCell(value, format)} · ${share}`;
  }

  return (
    <PieChart
      description={useDescription(title, slices)}
      series={{
        slices: slices.map(({ name, value, isGap }) => ({ label: name, value, isGap })),
        keepsOrder: true,
        formatValue: withShare,
      }}
    />
  );
}
