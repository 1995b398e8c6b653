import type {
  CellFormatter,
  FiguresBlock,
  ReportBlock,
  ReportCell,
  ReportDocument,
  TableBlock,
} from '@valvur/contracts';
import { Card, type Column, PagedTable } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { ChartBlock } from './ChartBlock.tsx';
import styles from './Document.module.css';

interface BlockViewProps {
  block: ReportBlock;
  document: ReportDocument;
  formatCell: CellFormatter;
  /** Empty if its section has none. */
  sectionHeading: string;
}

export function BlockView({ block, document, formatCell, sectionHeading }: BlockViewProps): ReactNode {
  if (block.type === 'table' && block.behindChart)
    return <FoldedTable block={block} formatCell={formatCell} />;

  const Heading = sectionHeading ? 'h3' : 'h2';
  const title = block.title === sectionHeading ? '' : block.title;

  function body(): ReactNode {
    if (block.type === 'figures') return <Figures block={block} formatCell={formatCell} />;
    if (block.type === 'table') return <Rows block={block} formatCell={formatCell} />;
    return <ChartBlock block={block} document={document} formatCell={formatCell} />;
  }

  return (
    <Card>
      {title && <Heading className={styles.blockTitle}>{title}</Heading>}
      {body()}
    </Card>
  );
}

function Figures({ block, formatCell }: { block: FiguresBlock; formatCell: CellFormatter }): ReactNode {
  return (
    <dl className={styles.figures}>
      {block.figures.map(({ id, heading, value, format }) => (
        <div key={id}>
          <dt>{heading}</dt>
          <dd>{formatCell(value, format)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps {
  block: TableBlock;
  formatCell: CellFormatter;
}

function Rows({ block, formatCell }: TableProps): ReactNode {
  if (block.rows.length === 0) return <p className={styles.empty}>{block.whenEmpty}</p>;
  const columns = block.columns.map(({ heading, format }, index): Column<ReportCell[]> => ({
    header: heading,
    align: index === 0 || ['text', 'time', 'calendar'].includes(format.type) ? undefined : 'end',
    cell: (row) => (
      <span className={styles.cell} data-format={format.type}>
        {formatCell(row[index] ?? null, format)}
      </span>
    ),
  }));
  return <PagedTable label={block.title} columns={columns} rows={block.rows} />;
}

function FoldedTable(props: TableProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card>
      <details className={styles.folded} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <FormattedMessage id="run.numbers" values={{ title: props.block.title }} />
        </summary>
        {isOpen && <Rows {...props} />}
      </details>
    </Card>
  );
}
