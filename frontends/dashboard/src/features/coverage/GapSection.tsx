import { Badge, Card, RowList, Section } from '@valvur/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, FormattedNumber, useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import styles from './Coverage.module.css';

interface GapSectionProps {
  /** Chooses the `coverage.*` messages. */
  subject: 'sensors' | 'rules' | 'hours' | 'windows';
  count: number;
  /** A `Row` for each. There may be fewer than `count`. */
  children: ReactNode[];
}

/** One way to miss an alarm: where it happens, or that it happens nowhere. */
export function GapSection({ subject, count, children }: GapSectionProps): ReactNode {
  const intl = useIntl();
  const badge = (
    <Badge tone="warning" icon={TriangleAlert}>
      <FormattedNumber value={count} />
    </Badge>
  );

  return (
    <Section title={intl.formatMessage({ id: `coverage.title.${subject}` })} status={count > 0 && badge}>
      <Card>
        {count === 0 ? (
          <EmptyLine id={`coverage.none.${subject}`} />
        ) : (
          <>
            <p className={styles.why}>
              <FormattedMessage id={`coverage.why.${subject}`} />{' '}
              {count > children.length && (
                <FormattedMessage id="coverage.first" values={{ count: children.length }} />
              )}
            </p>
            <RowList>{children}</RowList>
          </>
        )}
      </Card>
    </Section>
  );
}
