import { readingKind, type Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type DraftFields, ErrorNotice, useDraft } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import { Button, FieldRow, Form, FormActions, FormCard, FormText, NumberField, Select } from '@valvur/ui';
import { Send } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import { parseTest, type TestDraft } from './test-draft.ts';
import type { useSendTest } from './useSendTest.ts';

export type HintProps = Pick<DraftFields<TestDraft>, 'change'> & { sensorId: string };

interface TestFormProps {
  sending: ReturnType<typeof useSendTest>;
  /** Shown under the fields once a sensor is chosen. */
  Hint?: ComponentType<HintProps>;
}

/** Chooses a sensor, a kind and a value, and sends them as a test reading. */
export function TestForm({ sending, Hint }: TestFormProps): ReactNode {
  const language = useLanguage();
  const [gatewayId, setGatewayId] = useState<string>();
  const [sensor, setSensor] = useState<Sensor>();
  const form = useDraft({ value: '' }, (typed: TestDraft) => parseTest(typed, language));

  function chooseSensor(chosen: Sensor | undefined): void {
    setSensor(chosen);
    form.change({ sensorId: chosen?.id, kind: sortKinds(chosen?.kinds ?? [])[0], value: '' });
  }

  function chooseGateway(id: string | undefined): void {
    setGatewayId(id);
    if (id && id !== sensor?.gatewayId) chooseSensor(undefined);
  }

  function submitOnce(): void {
    if (sending.isPending) return;
    form.submit((reading) => sending.mutate(reading));
  }

  return (
    <FormCard>
      <Form onSubmit={submitOnce}>
        <FieldRow>
          <GatewayPicker isOptional value={gatewayId} onChange={chooseGateway} />
          <SensorPicker
            gatewayId={gatewayId}
            value={form.draft.sensorId}
            error={form.errorOf('sensorId')}
            onChange={chooseSensor}
          />
        </FieldRow>
        {sensor && <ReadingFields {...form} kinds={sensor.kinds} />}
        {sensor && Hint && <Hint sensorId={sensor.id} change={form.change} />}
        <FormText>
          <FormattedMessage id="sender.effect" /> <FormattedMessage id="sender.limits" />
        </FormText>
        <ErrorNotice error={sending.error} />
        <FormActions>
          <Button type="submit" variant="primary" icon={Send} isPending={sending.isPending}>
            <FormattedMessage id="form.send" />
          </Button>
        </FormActions>
      </Form>
    </FormCard>
  );
}

/** A number for a measurement; for a state, one of its two words. */
function ReadingFields({
  draft,
  errorOf,
  change,
  kinds,
}: DraftFields<TestDraft> & { kinds: string[] }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const kind = draft.kind ?? '';
  const { states, unit } = readingKind(kind);
  const valueField = {
    label: intl.formatMessage({ id: 'sender.value' }),
    error: errorOf('value'),
    onChange: (value: string) => change({ value }),
  };

  return (
    <FieldRow>
      <Select
        label={intl.formatMessage({ id: 'sender.kind' })}
        options={sortKinds(kinds).map((id) => ({ id, label: format.label(id) }))}
        value={draft.kind}
        error={errorOf('kind')}
        onChange={(chosen) => change({ kind: chosen, value: '' })}
      />
      {states ? (
        <Select
          {...valueField}
          placeholder={intl.formatMessage({ id: 'form.select' })}
          options={[0, 1].map((state) => ({ id: String(state), label: format.value(kind, state) }))}
          value={draft.value || undefined}
        />
      ) : (
        <NumberField {...valueField} unit={unit} value={draft.value} />
      )}
    </FieldRow>
  );
}
