import { usePathTo } from '@valvur/sdk';
import { Page, PageLinks } from '@valvur/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';

const PAGES = [
  { page: 'rules', id: 'rules.label' },
  { page: 'maintenance', id: 'maintenance.title' },
  { page: 'coverage', id: 'coverage.title' },
] as const;

/** A page of the Automations menu. */
export function AutomationsPage(props: ComponentProps<typeof Page>): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <>
      <PageLinks
        label={intl.formatMessage({ id: 'rules.pages' })}
        links={PAGES.map(({ page, id }) => ({ to: pathTo(page), label: intl.formatMessage({ id }) }))}
      />
      <Page {...props} />
    </>
  );
}
