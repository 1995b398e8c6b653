import { type ApiKey, apiKeyRoutes } from '@valvur/contracts';
import type { Freshness } from '@valvur/sdk';
import { isBlank, ListTable, usePagedList } from '@valvur/sdk/panel';
import { Button, EmptyState, Page, useTableView } from '@valvur/ui';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { CreateKeyDialog } from './CreateKeyDialog.tsx';
import { useKeyColumns } from './useKeyColumns.tsx';

/** `lastUsedAt` changes without an event. */
const FRESHNESS: Freshness = { changedBy: ['identity.api-key.'], pollMs: 30_000 };

export const ApiKeyListPage = restricted('api-keys:manage', 'apiKeys.title', ApiKeyList);

function ApiKeyList(): ReactNode {
  const intl = useIntl();
  const view = useTableView({});
  const list = usePagedList(apiKeyRoutes.listApiKeys, view, FRESHNESS);
  const [isCreating, setCreating] = useState(false);
  const [revoked, setRevoked] = useState<ApiKey>();
  const columns = useKeyColumns(setRevoked);
  const title = intl.formatMessage({ id: 'apiKeys.title' });
  const createButton = (
    <Button variant="primary" icon={Plus} onPress={() => setCreating(true)}>
      <FormattedMessage id="apiKey.create" />
    </Button>
  );

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'apiKeys.description' })}
      actions={!isBlank(list, view) && createButton}
    >
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={KeyRound}
            title={intl.formatMessage({ id: 'apiKeys.empty.title' })}
            description={intl.formatMessage({ id: 'apiKeys.empty.description' })}
            action={createButton}
          />
        }
      />
      {isCreating && <CreateKeyDialog onClose={() => setCreating(false)} />}
      {revoked && (
        <RemovalDialog
          subject="apiKey"
          name={revoked.name}
          route={apiKeyRoutes.revokeApiKey}
          request={{ params: { id: revoked.id } }}
          onClose={() => setRevoked(undefined)}
        />
      )}
    </Page>
  );
}
