import { useNow, useTimeZone } from '@valvur/ui';
import { type ReactNode, useSyncExternalStore } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './DisplayCheck.module.css';

export function DisplayFacts(): ReactNode {
  const intl = useIntl();
  const width = useSyncExternalStore(watchSize, () => innerWidth);
  const height = useSyncExternalStore(watchSize, () => innerHeight);
  const scale = useSyncExternalStore(watchSize, () => devicePixelRatio);
  const now = useNow();
  const timeZone = useTimeZone();
  const facts: { label: MessageId; value: string }[] = [
    { label: 'check.size', value: intl.formatMessage({ id: 'check.size.value' }, { width, height }) },
    { label: 'check.scale', value: intl.formatNumber(scale, { style: 'percent' }) },
    { label: 'check.clock', value: intl.formatDate(now, { dateStyle: 'short', timeStyle: 'short' }) },
    { label: 'check.timeZone', value: timeZone },
  ];

  return (
    <dl className={styles.facts}>
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>
            <FormattedMessage id={label} />
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function watchSize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}
