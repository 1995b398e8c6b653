import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';

const SECTIONS: [anchor: string, label: MessageId][] = [
  ['features', 'site.features'],
  ['sensors', 'site.sensors'],
  ['places', 'site.places'],
];

/** Plain anchors, so that the browser scrolls to the section. */
export function SiteLinks({ className }: { className?: string }): ReactNode {
  const home = usePathTo()('home');
  return (
    <ul className={className}>
      {SECTIONS.map(([anchor, label]) => (
        <li key={anchor}>
          <a href={`${home}#${anchor}`}>
            <FormattedMessage id={label} />
          </a>
        </li>
      ))}
    </ul>
  );
}
