import { commandRoutes, type GatewayCommand } from '@valvur/contracts';
import { type Freshness, usePathTo, useResource } from '@valvur/sdk';
import { ListTable, useListPage, useLocalView } from '@valvur/sdk/panel';
import { type DataColumn, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import { commandInWords } from './command-words.ts';
import { CommandStateBadge } from './CommandStateBadge.tsx';

const FRESHNESS: Freshness = { changedBy: ['devices.command.', 'devices.gateway.deleted'] };

/** The commands sent to one gateway, or to all, newest first. */
export function CommandHistory({ gatewayId, pageSize }: { gatewayId?: string; pageSize: number }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const view = useLocalView();
  const query = { gatewayId, limit: pageSize, cursor: view.cursor };
  const list = useListPage(useResource(commandRoutes.listCommands, { query }, FRESHNESS));

  const gateway: DataColumn<GatewayCommand> = {
    header: intl.formatMessage({ id: 'gateway.title' }),
    cell: (command) => (
      <TextLink to={pathTo('gateway', { id: command.gatewayId })}>{command.gatewayName}</TextLink>
    ),
  };
  const columns: DataColumn<GatewayCommand>[] = [
    { header: intl.formatMessage({ id: 'command.title' }), cell: (command) => commandInWords(intl, command) },
    ...(gatewayId ? [] : [gateway]),
    {
      header: intl.formatMessage({ id: 'list.result' }),
      cell: ({ state }) => <CommandStateBadge state={state} />,
    },
    {
      header: intl.formatMessage({ id: 'list.time' }),
      align: 'end',
      cell: ({ sentAt }) => intl.formatDate(sentAt, { dateStyle: 'medium', timeStyle: 'medium' }),
    },
  ];

  return (
    <ListTable
      label={intl.formatMessage({ id: 'commands.recent' })}
      view={view}
      list={list}
      columns={columns}
      rowKey={({ id }) => id}
      empty={<EmptyLine id="commands.none" />}
    />
  );
}
