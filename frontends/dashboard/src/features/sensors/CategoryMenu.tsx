import { type Sensor, ZONE_CATEGORIES } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { ActionMenu, Button } from '@valvur/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useChangeSensor } from './useChangeSensor.ts';

/** Gives a sensor that sends a bare alarm bit the category which says what the bit means. */
export function CategoryMenu({ sensor }: { sensor: Sensor }): ReactNode {
  const format = useReadingFormat();
  const change = useChangeSensor(sensor);
  if (!useCan('gateways:write')) return <FormattedMessage id="sensor.needsCategory.askAdmin" />;

  return (
    <>
      <ActionMenu
        actions={ZONE_CATEGORIES.map((category) => ({
          label: format.category(category),
          onAction: () => change.send({ category }),
        }))}
      >
        <Button icon={ChevronDown} isPending={change.isPending}>
          <FormattedMessage id="sensor.needsCategory.choose" />
        </Button>
      </ActionMenu>
      <ErrorNotice error={change.error} />
    </>
  );
}
