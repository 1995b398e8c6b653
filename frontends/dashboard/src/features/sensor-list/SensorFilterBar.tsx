import { SENSOR_CATEGORIES } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { FilterBar, SearchField, SegmentedControl, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import type { SensorView } from './sensor-view.ts';

export function SensorFilterBar({ view: { values, change } }: { view: SensorView }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  return (
    <FilterBar>
      <SearchField
        label={intl.formatMessage({ id: 'sensors.search' })}
        value={values.search}
        onChange={(search) => change({ search })}
      />
      <GatewayPicker isFilter value={values.gatewayId} onChange={(gatewayId) => change({ gatewayId })} />
      <SiteFilter value={values.siteId} onChange={(siteId) => change({ siteId })} />
      <Select
        label={intl.formatMessage({ id: 'sensors.category' })}
        isLabelHidden
        {...choiceFilter({
          ids: SENSOR_CATEGORIES,
          labelOf: (category) => format.category(category),
          allLabel: intl.formatMessage({ id: 'filter.allCategories' }),
          value: values.category,
          onChange: (category) => change({ category }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'sensors.state' })}
        isLabelHidden
        {...choiceFilter({
          ids: ['needs_attention', 'stale', 'low_battery', 'needs_category'],
          labelOf: (state) => intl.formatMessage({ id: `sensor.status.${state}` }),
          allLabel: intl.formatMessage({ id: 'sensors.state.all' }),
          value: values.state,
          onChange: (state) => change({ state }),
        })}
      />
      <SegmentedControl
        label={intl.formatMessage({ id: 'sensors.visibility' })}
        options={[
          { id: 'shown', label: intl.formatMessage({ id: 'sensors.visibility.shown' }) },
          { id: 'hidden', label: intl.formatMessage({ id: 'sensor.hidden' }) },
        ]}
        value={values.hidden ? 'hidden' : 'shown'}
        onChange={(choice) => change({ hidden: choice === 'hidden' })}
      />
    </FilterBar>
  );
}
