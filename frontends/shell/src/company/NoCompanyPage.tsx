import { companyRoutes } from '@valvur/contracts';
import { useCommand, usePathTo } from '@valvur/sdk';
import { LinkButton, useTimeZone } from '@valvur/ui';
import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { AuthPage } from '../auth/AuthPage.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { NAME } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { PlainFrame } from '../layouts/PlainFrame.tsx';
import { LogOutButton } from '../settings/LogOutButton.tsx';

export function NoCompanyPage(): ReactNode {
  const pathTo = usePathTo();
  const timeZone = useTimeZone();
  const { field, submit } = useFields({ name: NAME });
  const create = useCommand(companyRoutes.createCompany);
  const footer = (
    <>
      <LinkButton icon={Settings} to={pathTo('settings')}>
        <FormattedMessage id="settingsArea.settings" />
      </LinkButton>
      <LogOutButton />
    </>
  );

  return (
    <PlainFrame arrangement="centered">
      <AuthPage title="noCompany.title" lead="noCompany.description" footer={footer}>
        <ActionForm
          // The page stays until the list of companies has the new one.
          action={{ error: create.error, isPending: create.isPending || create.isSuccess }}
          submitLabel="noCompany.create"
          onSubmit={submit(({ name }) => create.mutate({ body: { name, timeZone } }))}
        >
          <Field kind="companyName" {...field('name')} />
        </ActionForm>
      </AuthPage>
    </PlainFrame>
  );
}
