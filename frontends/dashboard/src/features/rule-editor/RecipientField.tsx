import { scenarioRoutes } from '@valvur/contracts';
import { useCan, useUser, useWholeList } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { Button, ButtonRow, ComboBox } from '@valvur/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { usePossibleRecipients } from '../notifications/recipients/usePossibleRecipients.ts';
import { WebhookDialog } from '../notifications/webhooks/WebhookDialog.tsx';

interface RecipientFieldProps {
  type: 'push' | 'webhook' | 'scenario';
  /** Empty until one is chosen. */
  value: string;
  error: string | undefined;
  onChange: (id: string) => void;
}

/** A member, a webhook or a scenario. Whoever may not list them keeps the one that the rule has. */
export function RecipientField(props: RecipientFieldProps): ReactNode {
  const { type, value, error } = props;
  const userId = useUser()?.id;
  if (useCan('notifications:manage')) return <RecipientChoice {...props} />;
  return (
    <p>
      <FormattedMessage id={value === userId ? 'deed.pushToMe' : `deed.type.${type}`} /> {error}
    </p>
  );
}

function RecipientChoice({ type, value, error, onChange }: RecipientFieldProps): ReactNode {
  const intl = useIntl();
  const [isAdding, setAdding] = useState(false);
  const recipients = usePossibleRecipients();
  const scenarios = useWholeList(
    scenarioRoutes.listScenarios,
    type === 'scenario' ? { sort: 'name' } : undefined,
    { changedBy: ['notifications.scenario.'] },
  );
  const query = type === 'scenario' ? scenarios : recipients;
  const found =
    type === 'scenario'
      ? scenarios.data
      : recipients.data?.filter((each) => each.type === (type === 'push' ? 'member' : type));
  const options = found?.map(({ id, name }) => ({ id, label: name })) ?? [];
  const chosen = options.find(({ id }) => id === value);
  const isGone = value !== '' && !chosen && query.isSuccess && !query.isFetching;

  return (
    <>
      <ComboBox
        label={intl.formatMessage({ id: `deed.to.${type}` })}
        placeholder={intl.formatMessage({ id: 'form.select' })}
        description={isGone ? intl.formatMessage({ id: 'refused.recipient' }) : undefined}
        options={options}
        value={chosen}
        isLoading={query.isPending}
        error={query.error ? intl.formatMessage({ id: errorMessageOf(query.error) }) : error}
        onChange={(option) => onChange(option?.id ?? '')}
      />
      {type === 'webhook' && (
        <ButtonRow>
          <Button variant="quiet" icon={Plus} onPress={() => setAdding(true)}>
            <FormattedMessage id="deed.webhook.add" />
          </Button>
        </ButtonRow>
      )}
      {isAdding && <WebhookDialog onSaved={({ id }) => onChange(id)} onClose={() => setAdding(false)} />}
    </>
  );
}
