import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './Cards.module.css';

export interface CardContent {
  name: MessageId;
  text: MessageId;
  /** Without one, the card shows its number. */
  icon?: LucideIcon;
}

/** Short points, three to a row. */
export function Cards({ cards }: { cards: CardContent[] }): ReactNode {
  return (
    <ul className={styles.cards}>
      {cards.map(({ name, text, icon: Icon }, index) => (
        <li key={name}>
          <span className={styles.emblem}>{Icon ? <Icon /> : index + 1}</span>
          <h3>
            <FormattedMessage id={name} />
          </h3>
          <p>
            <FormattedMessage id={text} />
          </p>
        </li>
      ))}
    </ul>
  );
}
