import { Scope, type Sensor } from '@valvur/contracts';
import { useCompany } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { FieldRow, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import { SitePicker } from '../sites/SitePicker.tsx';
import type { TargetDraft } from './target-draft.ts';

interface TargetFieldsProps extends DraftFields<TargetDraft> {
  onSensor?: (sensor: Sensor) => void;
}

export function TargetFields({ draft, errorOf, change, onSensor }: TargetFieldsProps): ReactNode {
  const intl = useIntl();
  const seesAllSites = useCompany()?.siteIds === null;
  const scopes = Scope.options.filter((scope) => scope !== 'company' || seesAllSites);

  return (
    <FieldRow>
      <Select
        label={intl.formatMessage({ id: 'target.scope' })}
        description={draft.scope === 'sensor' ? undefined : intl.formatMessage({ id: 'target.later' })}
        options={scopes.map((id) => ({ id, label: intl.formatMessage({ id: `target.scope.${id}` }) }))}
        value={draft.scope}
        error={errorOf('scope')}
        onChange={(scope) => change({ scope })}
      />
      {draft.scope === 'sensor' && (
        <SensorPicker
          value={draft.sensorId}
          error={errorOf('sensorId')}
          onChange={(sensor) => {
            change({ sensorId: sensor?.id });
            if (sensor) onSensor?.(sensor);
          }}
        />
      )}
      {draft.scope === 'gateway' && (
        <GatewayPicker
          value={draft.gatewayId}
          error={errorOf('gatewayId')}
          onChange={(gatewayId) => change({ gatewayId })}
        />
      )}
      {draft.scope === 'site' && (
        <SitePicker
          isRequired
          value={draft.siteId}
          error={errorOf('siteId')}
          onChange={(siteId) => change({ siteId })}
        />
      )}
    </FieldRow>
  );
}
