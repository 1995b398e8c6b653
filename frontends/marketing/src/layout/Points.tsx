import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import shared from './shared.module.css';

export function Points({ points }: { points: MessageId[] }): ReactNode {
  return (
    <ul className={shared.points}>
      {points.map((point) => (
        <li key={point}>
          <Check />
          <FormattedMessage id={point} />
        </li>
      ))}
    </ul>
  );
}
