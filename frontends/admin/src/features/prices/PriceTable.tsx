import { CURRENCIES, type Currency, type Item, ITEMS, type PriceList } from '@valvur/contracts';
import { useDay, useMoney } from '@valvur/sdk/panel';
import { Card, type Column, Section, Table } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ExportButton } from '../../export/ExportButton.tsx';
import { majorUnits, type Sheet } from '../../export/sheet.ts';
import { type Charge, CHARGES } from './price-draft.ts';
import { PriceStateBadge } from './PriceStateBadge.tsx';

interface PriceRow {
  charge: Charge;
  item: Item;
  amounts: Record<Currency, number>;
}

const SHEET: Sheet<PriceRow> = {
  'prices.what': ({ charge, item }, intl) => intl.formatMessage({ id: `prices.${charge}.${item}` }),
  'currency.TRY': ({ amounts }) => majorUnits(amounts.TRY),
  'currency.EUR': ({ amounts }) => majorUnits(amounts.EUR),
};

export function PriceTable({ list: { prices, validFrom, state } }: { list: PriceList }): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const day = useDay();
  const title = intl.formatMessage({ id: 'prices.from' }, { day: day(validFrom) });
  const rows = CHARGES.flatMap((charge) =>
    ITEMS.map((item) => ({
      charge,
      item,
      amounts: { TRY: prices.TRY[charge][item], EUR: prices.EUR[charge][item] },
    })),
  );
  const columns: Column<PriceRow>[] = [
    {
      header: intl.formatMessage({ id: 'prices.what' }),
      cell: ({ charge, item }) => intl.formatMessage({ id: `prices.${charge}.${item}` }),
    },
    ...CURRENCIES.map((currency): Column<PriceRow> => ({
      header: intl.formatMessage({ id: `currency.${currency}` }),
      align: 'end',
      cell: ({ amounts }) => money(amounts[currency], currency),
    })),
  ];

  return (
    <Section
      title={title}
      status={<PriceStateBadge state={state} />}
      actions={<ExportButton name={title} sheet={SHEET} loadAll={async () => rows} />}
    >
      <Card>
        <Table
          label={title}
          columns={columns}
          rows={rows}
          rowKey={({ charge, item }) => `${charge} ${item}`}
        />
      </Card>
    </Section>
  );
}
