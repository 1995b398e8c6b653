import { cellFormatter, type ReportDocument } from '@valvur/contracts';
import { Section } from '@valvur/ui';
import { memo, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { spanInZone } from '../../reports/report-words.ts';
import { BlockView } from './BlockView.tsx';
import styles from './Document.module.css';

/** Draws any report. What it says, and in which language, was settled when it was worked out. */
export function DocumentView({
  document,
  actions,
}: {
  document: ReportDocument;
  actions: ReactNode;
}): ReactNode {
  const intl = useIntl();
  return (
    <>
      <div className={styles.head}>
        <p>
          <strong>{spanInZone(intl, document)}</strong>
          <FormattedMessage id="run.zone" values={{ zone: document.timeZone }} />
        </p>
        {actions}
      </div>
      <Sections document={document} />
      {document.notes.length > 0 && (
        <Section title={intl.formatMessage({ id: 'run.notes' })}>
          <ul className={styles.notes} lang={document.language}>
            {document.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

/** Memoised, so that a poll of the page around it redraws no chart. */
const Sections = memo(function Sections({ document }: { document: ReportDocument }): ReactNode {
  const formatCell = cellFormatter(document);
  return document.sections.map(({ heading, blocks }, sectionIndex) => (
    <div key={sectionIndex} className={styles.section} lang={document.language}>
      {heading && <h2 className={styles.sectionTitle}>{heading}</h2>}
      {blocks.map((block, index) => (
        <BlockView
          key={index}
          block={block}
          document={document}
          formatCell={formatCell}
          sectionHeading={heading}
        />
      ))}
    </div>
  ));
});
