import { type ApiKey, ApiKeyScope, API_KEY_PREFIX } from '@valvur/contracts';
import { actionsColumn, Badge, CellDetail, type DataColumn, TimeAgo, useNow } from '@valvur/ui';
import { Ban, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SiteLimitText } from '../sites/SiteLimitText.tsx';

const MOST_SCOPES_NAMED = 3;

export function useKeyColumns(onRevoke: (key: ApiKey) => void): DataColumn<ApiKey>[] {
  const intl = useIntl();
  const now = useNow();

  function labelOf(scope: string): string {
    const known = ApiKeyScope.safeParse(scope).data;
    return known ? intl.formatMessage({ id: `scope.${known}` }) : scope;
  }

  function scopesOf({ scopes }: ApiKey): ReactNode {
    const labels = scopes.map(labelOf).join(', ');
    if (scopes.length <= MOST_SCOPES_NAMED) return labels;
    return (
      <details>
        <summary>{intl.formatMessage({ id: 'apiKey.scopes.count' }, { count: scopes.length })}</summary>
        <CellDetail>{labels}</CellDetail>
      </details>
    );
  }

  function expiryOf({ expiresAt }: ApiKey): ReactNode {
    if (expiresAt === null) return intl.formatMessage({ id: 'apiKey.expiry.never' });
    if (Date.parse(expiresAt) > now) return intl.formatDate(expiresAt, { dateStyle: 'medium' });
    return (
      <Badge tone="warning" icon={CalendarX}>
        {intl.formatMessage({ id: 'apiKey.expired' })}
      </Badge>
    );
  }

  return [
    {
      header: intl.formatMessage({ id: 'form.name' }),
      cell: ({ name, ending }) => (
        <>
          {name}
          <CellDetail>
            <code>{`${API_KEY_PREFIX}…${ending}`}</code>
          </CellDetail>
        </>
      ),
    },
    { header: intl.formatMessage({ id: 'apiKey.scopes' }), cell: scopesOf },
    {
      header: intl.formatMessage({ id: 'sites.title' }),
      cell: ({ siteIds }) => <SiteLimitText siteIds={siteIds} />,
    },
    {
      header: intl.formatMessage({ id: 'apiKey.lastUsed' }),
      align: 'end',
      cell: ({ lastUsedAt }) =>
        lastUsedAt ? <TimeAgo at={lastUsedAt} /> : intl.formatMessage({ id: 'apiKey.unused' }),
    },
    { header: intl.formatMessage({ id: 'list.expires' }), align: 'end', cell: expiryOf },
    actionsColumn(intl, {
      nameOf: ({ name }) => name,
      actionsOf: (key) => [
        {
          label: intl.formatMessage({ id: 'apiKey.revoke' }),
          icon: Ban,
          isDestructive: true,
          onAction: () => onRevoke(key),
        },
      ],
    }),
  ];
}
