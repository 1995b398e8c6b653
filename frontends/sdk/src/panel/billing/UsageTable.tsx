import { type Item, ITEMS, type PerItem, type Usage } from '@valvur/contracts';
import { CellDetail, type Column, PagedTable } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

interface UsageRow {
  name: string;
  counts: PerItem;
  isSum?: boolean;
  /** Set on the row that is compared with the contract. */
  contracted?: PerItem;
}

/** What is contracted, what is in use, and where. It sits in a `Card`. */
export function UsageTable({ usage: { contracted, inUse, sites } }: { usage: Usage }): ReactNode {
  const intl = useIntl();
  const hasContract = contracted.gateway > 0;
  const rows: UsageRow[] = [
    { name: intl.formatMessage({ id: 'usage.contracted' }), counts: contracted, isSum: true },
    {
      name: intl.formatMessage({ id: 'usage.inUse' }),
      counts: inUse,
      isSum: true,
      contracted: hasContract ? contracted : undefined,
    },
    ...sites.map((site) => ({
      name: site.siteName ?? intl.formatMessage({ id: 'usage.noSite' }),
      counts: site.inUse,
    })),
  ];
  const columns: Column<UsageRow>[] = [
    {
      header: intl.formatMessage({ id: 'usage.where' }),
      cell: ({ name }) => name,
    },
    ...ITEMS.map((item): Column<UsageRow> => ({
      header: intl.formatMessage({ id: `billing.item.${item}` }),
      align: 'end',
      cell: (row) => <Count row={row} item={item} />,
    })),
  ];

  return <PagedTable label={intl.formatMessage({ id: 'usage.label' })} columns={columns} rows={rows} />;
}

function Count({ row: { counts, contracted, isSum }, item }: { row: UsageRow; item: Item }): ReactNode {
  const count = useIntl().formatNumber(counts[item]);
  const excess = contracted ? counts[item] - contracted[item] : 0;
  return (
    <>
      {isSum ? <strong>{count}</strong> : count}
      {excess > 0 && (
        <CellDetail>
          <FormattedMessage id="usage.excess" values={{ excess }} />
        </CellDetail>
      )}
    </>
  );
}
