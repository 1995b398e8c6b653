import { gatewayMessageRoutes, type Rejection } from '@valvur/contracts';
import { useWholeList } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Card, CellDetail, type Column, Section, Table, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { MESSAGE_POLL_MS } from './MessageLog.tsx';

/** Why some of what the gateway sent could not be used, and what to do. Absent while all of it could. */
export function Rejections({ gatewayId }: { gatewayId: string }): ReactNode {
  const intl = useIntl();
  const query = useWholeList(gatewayMessageRoutes.listRejections, { gatewayId }, { pollMs: MESSAGE_POLL_MS });
  if (!query.error && !query.data?.length) return null;

  const title = intl.formatMessage({ id: 'rejections.title' });
  const columns: Column<Rejection>[] = [
    {
      header: intl.formatMessage({ id: 'rejections.reason' }),
      cell: ({ reason }) => (
        <>
          <FormattedMessage id={`rejection.${reason}`} />
          <CellDetail>
            <code>{reason}</code>
          </CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'rejections.advice' }),
      cell: ({ reason }) => <FormattedMessage id={`rejectionAdvice.${reason}`} />,
    },
    {
      header: intl.formatMessage({ id: 'rejections.count' }),
      align: 'end',
      cell: ({ count }) => intl.formatNumber(count),
    },
    {
      header: intl.formatMessage({ id: 'rejections.last' }),
      align: 'end',
      cell: ({ lastAt }) => <TimeAgo at={lastAt} />,
    },
  ];
  return (
    <Section title={title}>
      <Loaded query={query}>
        {(rejections) => (
          <Card>
            <Table label={title} columns={columns} rows={rejections} rowKey={({ reason }) => reason} />
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
