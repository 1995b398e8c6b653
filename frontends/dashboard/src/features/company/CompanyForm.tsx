import { type Company, companyRoutes, type CompanySettings } from '@valvur/contracts';
import { ApiError, useCommand, usePathTo } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Button, Checkbox, Form, FormActions, Notice, TextField, TextLink, TimeZoneSelect } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { parseCompany } from './company-draft.ts';

export function CompanyForm({ company }: { company: Company }): ReactNode {
  const intl = useIntl();
  const update = useCommand(companyRoutes.updateCompany);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft(company, parseCompany);
  const needsOwnFactor = update.error instanceof ApiError && update.error.code === 'second_factor_required';

  function save(body: CompanySettings): void {
    if (update.isPending) return;
    update.mutate({ body }, { onSuccess: () => announce(intl.formatMessage({ id: 'company.saved' })) });
  }

  return (
    <Form onSubmit={() => submit(save)}>
      <TextField
        label={intl.formatMessage({ id: 'company.name' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <TimeZoneSelect
        label={intl.formatMessage({ id: 'form.timeZone' })}
        description={intl.formatMessage({ id: 'company.timeZone.description' })}
        value={draft.timeZone}
        error={errorOf('timeZone')}
        onChange={(timeZone) => change({ timeZone })}
      />
      <Checkbox
        description={intl.formatMessage({ id: 'company.secondFactor.description' })}
        isSelected={draft.requiresSecondFactor}
        onChange={(requiresSecondFactor) => change({ requiresSecondFactor })}
      >
        <FormattedMessage id="company.secondFactor" />
      </Checkbox>
      {needsOwnFactor ? <OwnFactorFirst /> : <ErrorNotice error={update.error} />}
      <FormActions>
        <Button type="submit" variant="primary" isPending={update.isPending}>
          <FormattedMessage id="form.save" />
        </Button>
      </FormActions>
    </Form>
  );
}

function OwnFactorFirst(): ReactNode {
  const pathTo = usePathTo();
  return (
    <Notice tone="danger">
      <p>
        <FormattedMessage id="company.secondFactor.ownFirst" />
      </p>
      <TextLink to={pathTo('settings')}>
        <FormattedMessage id="company.secondFactor.add" />
      </TextLink>
    </Notice>
  );
}
