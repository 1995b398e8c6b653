import { type InvitationOffer, memberRoutes } from '@valvur/contracts';
import { usePlatform, useUser } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useSearchParams } from 'react-router';
import { useOnArrival } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { Waiting } from '../auth/Waiting.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { NAME, NEW_PASSWORD } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { useAcceptInvitation } from './useAcceptInvitation.ts';

export function InvitationPage(): ReactNode {
  const { api } = usePlatform();
  const [query] = useSearchParams();
  const token = query.get('token') ?? '';
  const preview = useOnArrival(() => api.call(memberRoutes.previewInvitation, { body: { token } }));

  if (preview.data) return <Offer token={token} offer={preview.data} />;
  return (
    <AuthPage title="invitation.title" footer={preview.isError && <BackToLogin />}>
      <Waiting error={preview.error} />
    </AuthPage>
  );
}

function Offer({ token, offer }: { token: string; offer: InvitationOffer }): ReactNode {
  const intl = useIntl();
  const user = useUser();
  const { field, submit } = useFields({ fullName: NAME, password: NEW_PASSWORD });
  const accept = useAcceptInvitation(token, offer);
  const { companyName: company, email, needsPassword } = offer;
  const role = intl.formatMessage({ id: `role.${offer.role}` });

  return (
    <AuthPage title="invitation.join" lead="invitation.lead" values={{ company, email, role }}>
      <ActionForm
        action={accept}
        submitLabel="invitation.accept"
        onSubmit={needsPassword ? submit(accept.mutate) : () => accept.mutate({})}
      >
        {user && user.email !== email && (
          <Notice>
            <FormattedMessage id="invitation.otherUser" values={{ address: user.email || user.phone }} />
          </Notice>
        )}
        {needsPassword && (
          <>
            <Field kind="fullName" {...field('fullName')} />
            <Field kind="newPassword" label="field.password" {...field('password')} />
          </>
        )}
      </ActionForm>
    </AuthPage>
  );
}
