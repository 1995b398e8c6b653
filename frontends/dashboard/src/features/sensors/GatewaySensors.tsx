import type { Gateway } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Loaded, useListPage, useLocalView } from '@valvur/sdk/panel';
import { Card, EmptyState, LinkButton, NoMatches, Pager, SearchField, Section } from '@valvur/ui';
import { EyeOff, RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useSensorPage } from './sensor-queries.ts';
import { SensorTiles } from './SensorTiles.tsx';
import { useLiveSensors } from './useLiveSensors.ts';

const TILES_PER_PAGE = 24;

/** A gateway's sensors as live tiles. It may have a thousand, so the server pages and searches them. */
export function GatewaySensors({ gateway }: { gateway: Gateway }): ReactNode {
  const intl = useIntl();
  const view = useLocalView<{ search: string }>();
  const page = useListPage(
    useSensorPage({ gatewayId: gateway.id, ...view.values, limit: TILES_PER_PAGE, cursor: view.cursor }),
  );
  const isNarrowed = view.isFiltered || view.page > 1;

  return (
    <Section
      title={intl.formatMessage({ id: 'sensors.title' })}
      actions={
        (view.isFiltered || gateway.sensorCount > TILES_PER_PAGE) && (
          <SearchField
            label={intl.formatMessage({ id: 'sensors.search' })}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
        )
      }
    >
      <Loaded query={useLiveSensors(page)} height="8.5rem">
        {({ items }) =>
          items.length > 0 ? (
            <SensorTiles sensors={items} />
          ) : (
            <Card>
              {isNarrowed ? <NoMatches onClear={view.clearFilters} /> : <NoneShown gateway={gateway} />}
            </Card>
          )
        }
      </Loaded>
      <Pager paging={view} nextCursor={page.data?.nextCursor ?? null} isBusy={page.isBusy} />
    </Section>
  );
}

function NoneShown({ gateway }: { gateway: Gateway }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const hidden = useSensorPage({ gatewayId: gateway.id, hidden: true, limit: 1 });

  if (hidden.data?.items.length) {
    return (
      <EmptyState
        icon={EyeOff}
        title={intl.formatMessage({ id: 'sensors.allHidden.title' })}
        description={intl.formatMessage({ id: 'sensor.hidden.description' })}
        action={
          <LinkButton to={`${pathTo('sensors')}?gatewayId=${gateway.id}&hidden=true`}>
            <FormattedMessage id="sensors.allHidden.open" />
          </LinkButton>
        }
      />
    );
  }
  return (
    <EmptyState
      icon={RadioTower}
      title={intl.formatMessage({ id: 'sensors.empty.title' })}
      description={intl.formatMessage({ id: 'sensors.empty.description' })}
    />
  );
}
