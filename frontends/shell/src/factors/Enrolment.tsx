import { CopyField, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { NAME, PHONE } from '../forms/rules.ts';
import { Stack } from '../forms/Stack.tsx';
import { useFields } from '../forms/useFields.ts';
import styles from './Enrolment.module.css';
import { AppCode, SmsCode } from './FactorCode.tsx';

const KINDS = ['totp', 'phone'] as const;

interface NewFactor {
  id: string;
  totp?: { qr_code: string; secret: string };
}

/** Adds a factor, which counts once its first code is right. */
export function Enrolment({ onEnrolled }: { onEnrolled?: () => void }): ReactNode {
  const intl = useIntl();
  const [factor, setFactor] = useState<NewFactor>();

  if (!factor) return <FactorChoice onCreated={setFactor} />;
  if (!factor.totp) return <SmsCode factorId={factor.id} onVerified={onEnrolled} />;
  return (
    <Stack>
      <p>
        <FormattedMessage id="factor.app.scan" />
      </p>
      <img
        className={styles.code}
        src={factor.totp.qr_code}
        alt={intl.formatMessage({ id: 'factor.app.qr' })}
      />
      <CopyField label={intl.formatMessage({ id: 'factor.app.secret' })} value={factor.totp.secret} />
      <AppCode factorId={factor.id} onVerified={onEnrolled} />
    </Stack>
  );
}

function FactorChoice({ onCreated }: { onCreated: (factor: NewFactor) => void }): ReactNode {
  const intl = useIntl();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('totp');
  const app = useFields({ name: NAME }, { name: intl.formatMessage({ id: 'factor.defaultName' }) });
  const sms = useFields({ phone: PHONE });
  const enrol = useAuthAction<{ name: string } | { phone: string }, NewFactor>(
    (auth, wanted) =>
      'phone' in wanted
        ? orThrow(auth.mfa.enroll({ factorType: 'phone', phone: wanted.phone, friendlyName: wanted.phone }))
        : orThrow(auth.mfa.enroll({ factorType: 'totp', friendlyName: wanted.name })),
    onCreated,
  );

  return (
    <ActionForm
      action={enrol}
      submitLabel="auth.continue"
      onSubmit={(kind === 'totp' ? app : sms).submit(enrol.mutate)}
    >
      <Select
        label={intl.formatMessage({ id: 'factor.method' })}
        options={KINDS.map((id) => ({ id, label: intl.formatMessage({ id: `factor.kind.${id}` }) }))}
        value={kind}
        onChange={setKind}
      />
      {kind === 'totp' ? (
        <Field kind="factorName" {...app.field('name')} />
      ) : (
        <Field kind="phone" {...sms.field('phone')} />
      )}
    </ActionForm>
  );
}
