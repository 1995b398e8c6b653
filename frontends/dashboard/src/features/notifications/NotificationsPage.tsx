import { useCan, usePathTo } from '@valvur/sdk';
import { Page, PageLinks } from '@valvur/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { OutletNotice } from './channels/OutletNotice.tsx';

const PAGES = [
  { page: 'notifications', id: 'deliveries.title' },
  { page: 'scenarios', id: 'scenarios.title' },
  { page: 'contacts', id: 'contacts.title' },
  { page: 'webhooks', id: 'webhooks.title' },
  { page: 'channels', id: 'channels.title' },
] as const;

/** A page of the Notifications menu. Those who cannot manage notifications have only the record. */
export function NotificationsPage({ children, ...heading }: ComponentProps<typeof Page>): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const mayManage = useCan('notifications:manage');

  return (
    <>
      {mayManage && (
        <PageLinks
          label={intl.formatMessage({ id: 'notifications.pages' })}
          links={PAGES.map(({ page, id }) => ({ to: pathTo(page), label: intl.formatMessage({ id }) }))}
        />
      )}
      <Page {...heading}>
        <OutletNotice />
        {children}
      </Page>
    </>
  );
}
