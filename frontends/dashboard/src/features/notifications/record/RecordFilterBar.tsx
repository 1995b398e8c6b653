import { Channel, DeliveryState, DeliveryTopic } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { Button, FilterBar, SearchField, Select, type TableView } from '@valvur/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DaysFilter } from '../../../lists/DaysFilter.tsx';
import { SiteFilter } from '../../site-filter/SiteFilter.tsx';
import type { RecordView } from './record-view.ts';

export function RecordFilterBar({ view: { values, change } }: { view: TableView<RecordView> }): ReactNode {
  const intl = useIntl();

  return (
    <FilterBar>
      <SearchField
        label={intl.formatMessage({ id: 'deliveries.search' })}
        value={values.search}
        onChange={(search) => change({ search })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'delivery.state' })}
        {...choiceFilter({
          ids: DeliveryState.options,
          labelOf: (id) => intl.formatMessage({ id: `delivery.state.${id}` }),
          allLabel: intl.formatMessage({ id: 'deliveries.allStates' }),
          value: values.state,
          onChange: (state) => change({ state }),
        })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'delivery.channel' })}
        {...choiceFilter({
          ids: Channel.options,
          labelOf: (id) => intl.formatMessage({ id: `delivery.channel.${id}` }),
          allLabel: intl.formatMessage({ id: 'deliveries.allChannels' }),
          value: values.channel,
          onChange: (channel) => change({ channel }),
        })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'delivery.topic' })}
        {...choiceFilter({
          ids: DeliveryTopic.options,
          labelOf: (id) => intl.formatMessage({ id: `delivery.topic.${id}` }),
          allLabel: intl.formatMessage({ id: 'deliveries.allTopics' }),
          value: values.topic,
          onChange: (topic) => change({ topic }),
        })}
      />
      <SiteFilter value={values.siteId} onChange={(siteId) => change({ siteId })} />
      <DaysFilter value={values} onChange={change} />
      {values.alarmId && (
        <Button icon={X} onPress={() => change({ alarmId: undefined })}>
          <FormattedMessage id="deliveries.allAlarms" />
        </Button>
      )}
    </FilterBar>
  );
}
