import { SEVERITIES } from '@valvur/contracts';
import type { DraftFields } from '@valvur/sdk/panel';
import { Checkbox, CheckboxGroup, FieldRow, TextField, TimeField, TimeZoneSelect } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SiteLimitField } from '../../sites/SiteLimitField.tsx';
import type { ScenarioDraft } from './scenario-draft.ts';

/** Which alarms the scenario takes. */
export function AlarmFields({ draft, change, errorOf }: DraftFields<ScenarioDraft>): ReactNode {
  const intl = useIntl();
  return (
    <>
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        placeholder={intl.formatMessage({ id: 'scenario.name.example' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <Checkbox
        description={intl.formatMessage({ id: 'scenario.active.description' })}
        isSelected={draft.active}
        onChange={(active) => change({ active })}
      >
        <FormattedMessage id="scenario.active" />
      </Checkbox>
      <CheckboxGroup
        isInline
        label={intl.formatMessage({ id: 'scenario.severities' })}
        options={SEVERITIES.map((id) => ({ id, label: intl.formatMessage({ id: `severity.${id}` }) }))}
        value={draft.severities}
        description={intl.formatMessage({ id: 'scenario.severities.description' })}
        onChange={(severities) => change({ severities })}
      />
      <SiteLimitField
        description={intl.formatMessage({ id: 'scenario.siteLimit' })}
        value={draft.siteIds}
        error={errorOf('siteIds')}
        onChange={(siteIds) => change({ siteIds })}
      />
    </>
  );
}

export function TimeFields({ draft, change, errorOf }: DraftFields<ScenarioDraft>): ReactNode {
  const intl = useIntl();
  return (
    <>
      <TimeZoneSelect
        label={intl.formatMessage({ id: 'form.timeZone' })}
        description={intl.formatMessage({ id: 'scenario.timeZone.description' })}
        value={draft.timeZone}
        error={errorOf('timeZone')}
        onChange={(timeZone) => change({ timeZone })}
      />
      <Checkbox
        description={intl.formatMessage({ id: 'scenario.quiet.description' })}
        isSelected={draft.hasQuietHours}
        onChange={(hasQuietHours) => change({ hasQuietHours })}
      >
        <FormattedMessage id="scenario.quiet" />
      </Checkbox>
      {draft.hasQuietHours && (
        <FieldRow>
          <TimeField
            label={intl.formatMessage({ id: 'scenario.quiet.from' })}
            value={draft.quietFrom}
            error={errorOf('quietFrom')}
            onChange={(quietFrom) => change({ quietFrom })}
          />
          <TimeField
            label={intl.formatMessage({ id: 'scenario.quiet.to' })}
            value={draft.quietTo}
            error={errorOf('quietTo')}
            onChange={(quietTo) => change({ quietTo })}
          />
        </FieldRow>
      )}
    </>
  );
}
