import { gatewayRoutes } from '@valvur/contracts';
import { isBlank, ListTable, usePagedList } from '@valvur/sdk/panel';
import { ButtonRow, LinkButton, Page, useTableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AddGatewayButton } from './AddGatewayButton.tsx';
import { GATEWAY_LIST_FRESHNESS, useGatewayPage } from './gateway-queries.ts';
import { GATEWAY_VIEW } from './gateway-view.ts';
import { GatewayFilterBar } from './GatewayFilterBar.tsx';
import { GatewayTools } from './GatewayTools.tsx';
import { ImportButton } from './ImportButton.tsx';
import { NoGateways } from './NoGateways.tsx';
import { useGatewayColumns } from './useGatewayColumns.tsx';

export function GatewayListPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(GATEWAY_VIEW);
  const list = usePagedList(gatewayRoutes.listGateways, view, GATEWAY_LIST_FRESHNESS);
  const columns = useGatewayColumns();
  const title = intl.formatMessage({ id: 'gateways.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'gateways.description' })}
      actions={
        <ButtonRow>
          <GatewayTools />
          <ButtonRow>
            <ImportButton />
            {!isBlank(list, view) && <AddGatewayButton />}
          </ButtonRow>
        </ButtonRow>
      }
    >
      {!isBlank(list, view) && <GatewayFilterBar view={view} />}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <NoGateways
            action={
              <ButtonRow>
                <AddGatewayButton />
                <RetiredLink />
              </ButtonRow>
            }
          />
        }
      />
    </Page>
  );
}

/** A list with nothing in it has no filters, which would leave no way to a retired gateway's history. */
function RetiredLink(): ReactNode {
  const retired = useGatewayPage({ status: 'retired', sort: 'name', limit: 1 });
  if (!retired.data?.items.length) return null;
  return (
    <LinkButton to="?status=retired">
      <FormattedMessage id="gateways.showRetired" />
    </LinkButton>
  );
}
