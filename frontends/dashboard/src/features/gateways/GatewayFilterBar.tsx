import { GatewayStatus, GatewayType, Presence } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { FilterBar, SearchField, SegmentedControl, Select, type TableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import type { GatewayView } from './gateway-view.ts';

export function GatewayFilterBar({ view }: { view: TableView<GatewayView> }): ReactNode {
  const { values, change } = view;
  const intl = useIntl();

  return (
    <FilterBar>
      <SearchField
        label={intl.formatMessage({ id: 'gateways.search' })}
        value={values.search}
        onChange={(search) => change({ search })}
      />
      <SegmentedControl
        label={intl.formatMessage({ id: 'gateways.needsAttention.true' })}
        {...choiceFilter<'true' | 'false'>({
          ids: ['true'],
          labelOf: (flag) => intl.formatMessage({ id: `gateways.needsAttention.${flag}` }),
          allLabel: intl.formatMessage({ id: 'filter.all' }),
          value: values.needsAttention === undefined ? undefined : `${values.needsAttention}`,
          onChange: (flag) => change({ needsAttention: flag && flag === 'true' }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'gateway.presence' })}
        isLabelHidden
        {...choiceFilter({
          ids: Presence.options,
          labelOf: (presence) => intl.formatMessage({ id: `gateway.status.${presence}` }),
          allLabel: intl.formatMessage({ id: 'gateways.anyPresence' }),
          // A link may ask by `state`, the coarser form of the same thing.
          value: values.presence ?? values.state,
          onChange: (presence) => change({ presence, state: undefined }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'gateway.status' })}
        isLabelHidden
        {...choiceFilter({
          ids: GatewayStatus.options,
          labelOf: (status) => intl.formatMessage({ id: `gateway.status.${status}` }),
          allLabel: intl.formatMessage({ id: 'gateways.notRetired' }),
          value: values.status,
          onChange: (status) => change({ status }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'gateway.type' })}
        isLabelHidden
        {...choiceFilter({
          ids: GatewayType.options,
          labelOf: (type) => intl.formatMessage({ id: `gateway.type.${type}` }),
          allLabel: intl.formatMessage({ id: 'gateways.anyType' }),
          value: values.type,
          onChange: (type) => change({ type }),
        })}
      />
      <SiteFilter value={values.siteId} onChange={(siteId) => change({ siteId })} />
    </FilterBar>
  );
}
