import type { CompanyOverview } from '@valvur/contracts';
import { type Column, EmptyState } from '@valvur/ui';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { LocalList } from '../../lists/LocalList.tsx';

type ListedSite = CompanyOverview['siteList'][number];

const SHEET: Sheet<ListedSite> = {
  'list.site': ({ name }) => name,
  'company.timeZone': ({ timeZone }) => timeZone,
};

export function CompanySites({ sites }: { sites: ListedSite[] }): ReactNode {
  const intl = useIntl();
  const columns: Column<ListedSite>[] = [
    { header: intl.formatMessage({ id: 'list.site' }), cell: ({ name }) => name },
    { header: intl.formatMessage({ id: 'company.timeZone' }), cell: ({ timeZone }) => timeZone },
  ];
  return (
    <LocalList
      label={intl.formatMessage({ id: 'company.sites' })}
      searchLabel={intl.formatMessage({ id: 'sites.search' })}
      items={sites}
      textOf={({ name }) => name}
      columns={columns}
      sheet={SHEET}
      empty={
        <EmptyState
          icon={MapPin}
          title={intl.formatMessage({ id: 'sites.empty.title' })}
          description={intl.formatMessage({ id: 'sites.empty.description' })}
        />
      }
    />
  );
}
