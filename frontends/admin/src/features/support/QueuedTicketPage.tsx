import { TicketPage } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';

export function QueuedTicketPage(): ReactNode {
  return <TicketPage side="staff" />;
}
