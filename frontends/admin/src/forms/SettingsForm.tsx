import { type BillingSettings, catalogueRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { type DraftForm, ErrorNotice, useAnnounceChange } from '@valvur/sdk/panel';
import { Button, Form, FormActions, UnsavedGuard } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

interface SettingsFormProps<Draft> {
  form: DraftForm<Draft, Partial<BillingSettings>>;
  children: ReactNode;
}

/** Saves the part of the billing settings that its form is about. */
export function SettingsForm<Draft>({ form, children }: SettingsFormProps<Draft>): ReactNode {
  const intl = useIntl();
  const save = useCommand(catalogueRoutes.changeBillingSettings);
  const announce = useAnnounceChange();
  const [saved, setSaved] = useState(form.draft);

  function onSuccess(): void {
    setSaved(form.draft);
    announce(intl.formatMessage({ id: 'sellers.saved' }));
  }

  return (
    <Form onSubmit={() => form.submit((body) => save.mutate({ body }, { onSuccess }))}>
      {children}
      <ErrorNotice error={save.error} />
      <FormActions>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          <FormattedMessage id="form.save" />
        </Button>
      </FormActions>
      {JSON.stringify(form.draft) !== JSON.stringify(saved) && <UnsavedGuard />}
    </Form>
  );
}
