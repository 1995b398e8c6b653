import { catalogueRoutes, type PriceList } from '@valvur/contracts';
import { useWholeList } from '@valvur/sdk';
import { Loaded, useDay } from '@valvur/sdk/panel';
import { Button, type Column, EmptyState, Section } from '@valvur/ui';
import { Plus, Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { Stack } from '../../layout/Stack.tsx';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { NameButton } from '../../lists/Cells.tsx';
import { LocalList } from '../../lists/LocalList.tsx';
import { SampleNotice } from '../billing-settings/SampleNotice.tsx';
import { NewPricesDialog } from './NewPricesDialog.tsx';
import { PriceStateBadge } from './PriceStateBadge.tsx';
import { PriceTable } from './PriceTable.tsx';

const SHEET: Sheet<PriceList> = {
  'prices.validFrom': ({ validFrom }) => ({ day: validFrom }),
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `prices.state.${state}` }),
  'prices.termMonths': ({ minimumTermMonths }) => minimumTermMonths,
  'prices.sample': ({ sample }, intl) => intl.formatMessage({ id: sample ? 'list.yes' : 'list.no' }),
  'list.createdAt': ({ createdAt }) => new Date(createdAt),
};

export function PricesPage(): ReactNode {
  const intl = useIntl();
  const query = useWholeList(catalogueRoutes.listPriceLists, {});
  const [isAdding, setIsAdding] = useState(false);
  const current = query.data?.find(({ state }) => state === 'in_force');

  return (
    <TabbedPage
      area="offer"
      title={intl.formatMessage({ id: 'prices.title' })}
      description={intl.formatMessage({ id: 'prices.description' })}
      actions={
        current && (
          <Button variant="primary" icon={Plus} onPress={() => setIsAdding(true)}>
            <FormattedMessage id="prices.new" />
          </Button>
        )
      }
    >
      <SampleNotice />
      <Loaded query={query} height="24rem">
        {(lists) => <PriceLists lists={lists} current={current} />}
      </Loaded>
      {isAdding && current && <NewPricesDialog from={current} onClose={() => setIsAdding(false)} />}
    </TabbedPage>
  );
}

/** The prices of the list in force, or of another that is chosen below them. */
function PriceLists({ lists, current }: { lists: PriceList[]; current: PriceList | undefined }): ReactNode {
  const intl = useIntl();
  const day = useDay();
  const [chosenId, setChosenId] = useState<string>();
  const shown = lists.find(({ id }) => id === chosenId) ?? current;
  const columns: Column<PriceList>[] = [
    {
      header: intl.formatMessage({ id: 'prices.validFrom' }),
      cell: ({ id, validFrom }) => <NameButton onPress={() => setChosenId(id)}>{day(validFrom)}</NameButton>,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => <PriceStateBadge state={state} />,
    },
    {
      header: intl.formatMessage({ id: 'subscription.minimumTerm' }),
      cell: ({ minimumTermMonths }) =>
        intl.formatMessage({ id: 'subscription.months' }, { months: minimumTermMonths }),
    },
    {
      header: intl.formatMessage({ id: 'prices.sample' }),
      cell: ({ sample }) => intl.formatMessage({ id: sample ? 'list.yes' : 'list.no' }),
    },
    {
      header: intl.formatMessage({ id: 'list.createdAt' }),
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium', timeStyle: 'short' }),
    },
  ];

  return (
    <>
      {shown && <PriceTable list={shown} />}
      <Section title={intl.formatMessage({ id: 'prices.history' })}>
        <Stack>
          <LocalList
            label={intl.formatMessage({ id: 'prices.history' })}
            searchLabel={intl.formatMessage({ id: 'prices.search' })}
            items={lists}
            textOf={({ validFrom }) => `${day(validFrom)} ${validFrom}`}
            stateOf={({ state }) => intl.formatMessage({ id: `prices.state.${state}` })}
            columns={columns}
            sheet={SHEET}
            empty={
              <EmptyState
                icon={Tags}
                title={intl.formatMessage({ id: 'prices.empty.title' })}
                description={intl.formatMessage({ id: 'prices.empty.description' })}
              />
            }
          />
        </Stack>
      </Section>
    </>
  );
}
