import type { SiteLimit } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from './site-queries.ts';

const MOST_NAMED = 3;

/** The sites that a member or a key reaches: by name, or their number if they are many. */
export function SiteLimitText({ siteIds }: { siteIds: SiteLimit }): ReactNode {
  const intl = useIntl();
  const sites = useAllSites().data;
  if (siteIds === null) return intl.formatMessage({ id: 'siteLimit.all' });

  const names = sites?.filter(({ id }) => siteIds.includes(id)).map(({ name }) => name);
  if (names?.length === 0) return intl.formatMessage({ id: 'siteLimit.allDeleted' });
  if (names && names.length <= MOST_NAMED) return names.join(', ');
  return intl.formatMessage({ id: 'siteLimit.count' }, { count: (names ?? siteIds).length });
}
