import type { PublicationSummary } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { SampleMark } from '../layout/SampleMark.tsx';
import styles from './publications.module.css';

/** A legal text says when it last changed, and anything else when it came out. */
export function Byline({ publication }: { publication: PublicationSummary }): ReactNode {
  const { kind, publishedAt, updatedAt, readingMinutes, sample } = publication;
  return (
    <p className={styles.byline}>
      {kind === 'legal' ? (
        <FormattedMessage id="byline.updated" values={{ date: new Date(updatedAt) }} />
      ) : (
        <FormattedMessage
          id="byline.published"
          values={{ date: new Date(publishedAt), minutes: readingMinutes }}
        />
      )}{' '}
      {sample && <SampleMark />}
    </p>
  );
}
