import { readingKind, type Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import {
  Button,
  FieldRow,
  Form,
  FormActions,
  FormCard,
  FormText,
  NumberField,
  Page,
  Select,
} from '@valvur/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { type DraftFields, useDraft } from '../../forms/useDraft.ts';
import { ErrorNotice } from '../../loading/ErrorNotice.tsx';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { sortKinds } from '../readings/kinds.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import { parseTest, type TestDraft } from './test-draft.ts';
import { TestOutcome } from './TestOutcome.tsx';
import { useSendTest } from './useSendTest.ts';

export const SenderPage = restricted('tests:send', 'sender.title', Sender);

function Sender(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const sending = useSendTest();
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
    form.submit((reading) => sensor && sending.mutate({ ...reading, gatewayId: sensor.gatewayId }));
  }

  return (
    <Page
      parent={useListAsParent()}
      title={intl.formatMessage({ id: 'sender.title' })}
      description={intl.formatMessage({ id: 'sender.description' })}
    >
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
          <FormText>
            <FormattedMessage id="sender.effect" />
          </FormText>
          <ErrorNotice error={sending.error} />
          <FormActions>
            <Button type="submit" variant="primary" icon={Send} isPending={sending.isPending}>
              <FormattedMessage id="form.send" />
            </Button>
          </FormActions>
        </Form>
      </FormCard>
      {sending.data && <TestOutcome key={sending.submittedAt} test={sending.data} />}
    </Page>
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
