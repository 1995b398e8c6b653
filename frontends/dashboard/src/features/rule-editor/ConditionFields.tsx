import { HYSTERESIS_CONDITIONS, READING_KINDS, readingKind, type Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import { ComboBox, FieldRow, NumberField, type Option, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { type ConditionType, conditionTypesFor } from './condition-draft.ts';
import { LimitFields } from './LimitFields.tsx';
import { hysteresisText, type RuleDraft, withKind } from './rule-draft.ts';

export function ConditionFields(props: DraftFields<RuleDraft> & { sensor: Sensor | undefined }): ReactNode {
  const { sensor, ...fields } = props;
  const { draft, errorOf, change } = fields;
  const intl = useIntl();
  const language = useLanguage();
  const format = useReadingFormat();
  const kind = draft.type === 'offline' ? undefined : draft.kind;
  const isUnreported = sensor && kind && !sensor.kinds.includes(kind);
  const forGateways: ConditionType[] = draft.scope === 'sensor' ? [] : ['offline'];
  const types = [...new Set([...conditionTypesFor(draft.kind), ...forGateways, draft.type])];
  const optionOf = (id: string): Option => ({ id, label: format.label(id) });

  return (
    <>
      <FieldRow>
        <ComboBox
          label={intl.formatMessage({ id: 'rule.kind' })}
          placeholder={draft.type === 'offline' ? undefined : intl.formatMessage({ id: 'form.select' })}
          options={sortKinds(sensor?.kinds ?? [...READING_KINDS.keys()]).map(optionOf)}
          value={kind ? optionOf(kind) : undefined}
          isDisabled={draft.type === 'offline'}
          error={isUnreported ? intl.formatMessage({ id: 'error.kindNotReported' }) : errorOf('kind')}
          onChange={(option) => change(withKind(draft, option?.id))}
        />
        <Select
          label={intl.formatMessage({ id: 'rule.condition' })}
          options={types.map((id) => ({ id, label: intl.formatMessage({ id: `rule.type.${id}` }) }))}
          value={draft.type}
          error={errorOf('type')}
          onChange={(type) => change({ type })}
        />
      </FieldRow>
      <LimitFields {...fields} />
      <FieldRow>
        <NumberField
          isNeverNegative
          label={intl.formatMessage({ id: 'rule.hold' })}
          description={intl.formatMessage({ id: 'rule.hold.description' })}
          unit={intl.formatMessage({ id: 'rule.minutes' })}
          value={draft.holdMinutes}
          error={errorOf('holdMinutes')}
          onChange={(holdMinutes) => change({ holdMinutes })}
        />
        {HYSTERESIS_CONDITIONS.includes(draft.type) && (
          <NumberField
            isNeverNegative
            label={intl.formatMessage({ id: 'rule.hysteresis' })}
            description={intl.formatMessage({ id: 'rule.hysteresis.description' })}
            unit={readingKind(kind ?? '').unit}
            value={hysteresisText(draft, language)}
            error={errorOf('hysteresis')}
            onChange={(hysteresis) => change({ hysteresis })}
          />
        )}
      </FieldRow>
    </>
  );
}
