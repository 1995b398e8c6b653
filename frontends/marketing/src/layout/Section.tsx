import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import shared from './shared.module.css';

interface SectionProps {
  /** Its anchor. */
  id?: string;
  title?: MessageId;
  lead?: MessageId;
  children: ReactNode;
}

/** A band across the page. Every other one is shaded. */
export function Section({ id, title, lead, children }: SectionProps): ReactNode {
  return (
    <section id={id} className={shared.section}>
      <div className={shared.column}>
        {title && (
          <div className={shared.sectionHead}>
            <h2 className={shared.heading}>
              <FormattedMessage id={title} />
            </h2>
            {lead && (
              <p className={shared.lead}>
                <FormattedMessage id={lead} />
              </p>
            )}
          </div>
        )}
        {children}
      </div>
    </section>
  );
}
