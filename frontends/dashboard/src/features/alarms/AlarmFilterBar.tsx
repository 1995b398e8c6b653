import { SEVERITIES } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { Button, FilterBar, SearchField, Select, type TableView } from '@valvur/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DaysFilter } from '../../lists/DaysFilter.tsx';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { type AlarmView, StateChoice } from './alarm-view.ts';

export function AlarmFilterBar({ view: { values, change } }: { view: TableView<AlarmView> }): ReactNode {
  const intl = useIntl();

  return (
    <FilterBar>
      <SearchField
        label={intl.formatMessage({ id: 'alarms.search' })}
        value={values.search}
        onChange={(search) => change({ search })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'alarm.state' })}
        {...choiceFilter({
          ids: StateChoice.options,
          labelOf: (id) => intl.formatMessage({ id: `alarm.state.${id}` }),
          allLabel: intl.formatMessage({ id: 'deliveries.allStates' }),
          value: values.state,
          onChange: (state) => change({ state }),
        })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'alarm.severity' })}
        {...choiceFilter({
          ids: SEVERITIES,
          labelOf: (id) => intl.formatMessage({ id: `severity.${id}` }),
          allLabel: intl.formatMessage({ id: 'alarms.allSeverities' }),
          value: values.severity,
          onChange: (severity) => change({ severity }),
        })}
      />
      <GatewayPicker isFilter value={values.gatewayId} onChange={(gatewayId) => change({ gatewayId })} />
      <SiteFilter value={values.siteId} onChange={(siteId) => change({ siteId })} />
      <DaysFilter value={values} onChange={change} />
      {values.ruleId && (
        <Button icon={X} onPress={() => change({ ruleId: undefined })}>
          <FormattedMessage id="alarms.allRules" />
        </Button>
      )}
    </FilterBar>
  );
}
