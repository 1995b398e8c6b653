import { ConnectionType, DEFAULT_GATEWAY_INTERVALS, GatewayType } from '@valvur/contracts';
import { choiceFilter, type DraftFields } from '@valvur/sdk/panel';
import { FieldRow, formatDuration, NumberField, Select, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SitePicker } from '../sites/SitePicker.tsx';
import type { GatewayDraft } from './gateway-draft.ts';
import { useGatewayFormContext } from './useGatewayFormContext.ts';

/** What users decide about a gateway, when they add it and when they edit it. */
export function GatewayFields({ draft, errorOf, change }: DraftFields<GatewayDraft>): ReactNode {
  const intl = useIntl();
  const { needsSite } = useGatewayFormContext();
  const defaultInterval = formatDuration(intl, DEFAULT_GATEWAY_INTERVALS[draft.type ?? 'other'] * 1000);

  return (
    <>
      <TextField
        label={intl.formatMessage({ id: 'gateway.name' })}
        description={intl.formatMessage({ id: 'register.name.description' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <TextField
        label={intl.formatMessage({ id: 'gateway.description.optional' })}
        value={draft.description}
        error={errorOf('description')}
        onChange={(description) => change({ description })}
      />
      <FieldRow>
        <Select
          label={intl.formatMessage({ id: 'gateway.type' })}
          {...choiceFilter({
            ids: GatewayType.options,
            labelOf: (type) => intl.formatMessage({ id: `gateway.type.${type}` }),
            allLabel: intl.formatMessage({ id: 'gateway.detectType' }),
            value: draft.type ?? undefined,
            onChange: (type) => change({ type: type ?? null }),
          })}
        />
        <Select
          label={intl.formatMessage({ id: 'gateway.connectionType' })}
          {...choiceFilter({
            ids: ConnectionType.options,
            labelOf: (type) => intl.formatMessage({ id: `gateway.connectionType.${type}` }),
            allLabel: intl.formatMessage({ id: 'gateway.notStated' }),
            value: draft.connectionType ?? undefined,
            onChange: (connectionType) => change({ connectionType: connectionType ?? null }),
          })}
        />
      </FieldRow>
      <SitePicker
        isRequired={needsSite}
        value={draft.siteId ?? undefined}
        error={errorOf('siteId')}
        onChange={(siteId) => change({ siteId: siteId ?? null })}
      />
      <NumberField
        label={intl.formatMessage({ id: 'gateway.interval' })}
        description={intl.formatMessage({ id: 'gateway.interval.description' }, { defaultInterval })}
        unit={intl.formatMessage({ id: 'gateway.interval.unit' })}
        isNeverNegative
        value={draft.interval}
        error={errorOf('interval')}
        onChange={(interval) => change({ interval })}
      />
    </>
  );
}
