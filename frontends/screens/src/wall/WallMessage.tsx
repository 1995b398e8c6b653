import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './WallMessage.module.css';

interface WallMessageProps {
  icon: LucideIcon;
  topic: 'connecting' | 'gone' | 'empty';
  /** There is no screen's name above it. */
  isTitle?: boolean;
}

/** Stands in the tiles' place when there are none to show. */
export function WallMessage({ icon: Icon, topic, isTitle }: WallMessageProps): ReactNode {
  const Heading = isTitle ? 'h1' : 'h2';
  return (
    <div className={styles.message}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <Heading>
        <FormattedMessage id={`wall.${topic}.title`} />
      </Heading>
      <p>
        <FormattedMessage id={`wall.${topic}.text`} />
      </p>
    </div>
  );
}
