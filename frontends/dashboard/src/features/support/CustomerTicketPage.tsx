import { TicketPage } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';

export function CustomerTicketPage(): ReactNode {
  return <TicketPage side="customer" />;
}
