import type { Site, SiteQuery } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { actionsColumn, CellDetail, type DataColumn } from '@valvur/ui';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../readings/reading-format.ts';
import { formatCoordinates } from './site-draft.ts';

type SiteColumn = DataColumn<Site, SiteQuery['sort']>;

export function useSiteColumns(on: Record<'edit' | 'delete', (site: Site) => void>): SiteColumn[] {
  const intl = useIntl();
  const facts: SiteColumn[] = [
    { header: intl.formatMessage({ id: 'form.name' }), sort: 'name', cell: ({ name }) => name },
    { header: intl.formatMessage({ id: 'site.place' }), cell: placeOf },
    {
      header: intl.formatMessage({ id: 'form.timeZone' }),
      cell: ({ timeZone }) => timeZone.replaceAll('_', ' '),
    },
  ];
  const actions = actionsColumn<Site>(intl, {
    nameOf: ({ name }) => name,
    actionsOf: (site) => [
      { label: intl.formatMessage({ id: 'action.edit' }), icon: Pencil, onAction: () => on.edit(site) },
      {
        label: intl.formatMessage({ id: 'action.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => on.delete(site),
      },
    ],
  });
  return useCan('sites:write') ? [...facts, actions] : facts;
}

function placeOf({ address, coordinates }: Site): ReactNode {
  if (!coordinates) return address ?? NO_VALUE;
  if (!address) return formatCoordinates(coordinates);
  return (
    <>
      {address}
      <CellDetail>{formatCoordinates(coordinates)}</CellDetail>
    </>
  );
}
