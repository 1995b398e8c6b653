import { usePathTo } from '@valvur/sdk';
import { Badge, SensorTile } from '@valvur/ui';
import { BellRing, ClockAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { latestOf, type SampleId, trendOf } from './samples.ts';

const QUANTITIES = {
  temperature: { icon: 'temperature', isState: false },
  humidity: { icon: 'humidity', isState: false },
  door: { icon: 'door-window', isState: true },
  leak: { icon: 'water-leak', isState: true },
} as const;

type Quantity = keyof typeof QUANTITIES;

const BADGES = {
  normal: undefined,
  alarm: (
    <Badge tone="danger" icon={BellRing}>
      <FormattedMessage id="example.alarm" />
    </Badge>
  ),
  stale: (
    <Badge tone="warning" icon={ClockAlert}>
      <FormattedMessage id="example.stale" />
    </Badge>
  ),
};

interface SampleTileProps {
  id: SampleId;
  shows: Quantity;
  condition?: keyof typeof BADGES;
}

export function SampleTile({ id, shows, condition = 'normal' }: SampleTileProps): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { icon, isState } = QUANTITIES[shows];
  return (
    <SensorTile
      to={pathTo('screenExample')}
      name={intl.formatMessage({ id: `example.place.${id}` })}
      icon={icon}
      condition={condition}
      badge={BADGES[condition]}
      age={<FormattedMessage id="example.sample" />}
      main={{
        label: intl.formatMessage({ id: `quantity.${shows}` }),
        value: formatValue(intl, shows, latestOf(id)),
        trend: trendOf(id, { isState }),
      }}
      others={[]}
    />
  );
}

function formatValue(intl: IntlShape, quantity: Quantity, value: number): string {
  switch (quantity) {
    case 'temperature':
      return intl.formatNumber(value, { style: 'unit', unit: 'celsius', minimumFractionDigits: 1 });
    case 'humidity':
      return intl.formatNumber(value, { style: 'unit', unit: 'percent' });
    case 'door':
    case 'leak':
      return intl.formatMessage({ id: `state.${quantity}` }, { value });
  }
}
