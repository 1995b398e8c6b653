import type { UseMutationResult } from '@tanstack/react-query';
import type { ProofOfPresence } from '@valvur/contracts';
import { useUser } from '@valvur/sdk';
import { Button, Notice } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { Failure } from '../auth/Failure.tsx';
import { Field } from '../forms/Field.tsx';
import { CODE, PASSWORD } from '../forms/rules.ts';
import type { FieldState, Rule } from '../forms/useFields.ts';

export interface Proof {
  usesCode: boolean;
  rule: Rule<ProofOfPresence>;
  sendCode: UseMutationResult<unknown, Error, void>;
}

/** The current password, or a code for somebody who has none. */
export function useProof(): Proof {
  const [usesCode, setUsesCode] = useState(false);
  const sendCode = useAuthAction(
    (auth) => orThrow(auth.reauthenticate()),
    () => setUsesCode(true),
  );
  const { parse, error } = usesCode ? CODE : PASSWORD;
  const rule: Rule<ProofOfPresence> = {
    error,
    parse: (text, others) => {
      const value = parse(text, others);
      if (value === undefined) return undefined;
      return usesCode ? { nonce: value } : { password: value };
    },
  };
  return { usesCode, rule, sendCode };
}

export function ProofField({ proof, field }: { proof: Proof; field: FieldState }): ReactNode {
  const { usesCode, sendCode } = proof;
  const user = useUser();

  function askForCode(): void {
    // What was typed as a password must not show in the code's field.
    field.onChange('');
    sendCode.mutate();
  }

  return (
    <>
      {usesCode && (
        <Notice>
          <FormattedMessage id="code.sentTo" values={{ address: user?.email || user?.phone }} />
        </Notice>
      )}
      {usesCode ? (
        <Field kind="code" {...field} />
      ) : (
        <Field kind="password" label="field.currentPassword" {...field} />
      )}
      <Failure error={sendCode.error} />
      <Button variant="quiet" isPending={sendCode.isPending} onPress={askForCode}>
        <FormattedMessage id={usesCode ? 'code.resend' : 'password.useCode'} />
      </Button>
    </>
  );
}
