import { usePathTo } from '@valvur/sdk';
import type { MouseEvent, ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from '../layout/shared.module.css';
import type { MessageId } from '../locale/messages.ts';
import type { QuoteWish } from './demo-request.ts';
import { useOpenDemoModal } from './DemoHost.tsx';

interface DemoButtonProps {
  label?: MessageId;
  /** Makes it a request for a quote. */
  wish?: QuoteWish;
}

/** Opens the request form. Without script, or if the form cannot be fetched, it leads to the offices' contacts. */
export function DemoButton({ label = 'demo.request', wish }: DemoButtonProps): ReactNode {
  const open = useOpenDemoModal();
  const contactPath = usePathTo()('contact');

  function openForm(event: MouseEvent): void {
    event.preventDefault();
    open('form', wish).catch((error: unknown) => {
      console.error(error);
      location.assign(contactPath);
    });
  }

  return (
    <a href={contactPath} aria-haspopup="dialog" className={shared.action} data-primary onClick={openForm}>
      <FormattedMessage id={label} />
    </a>
  );
}
