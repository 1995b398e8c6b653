import type { Factor } from '@supabase/auth-js';
import { Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { AppCode, SmsCode } from './FactorCode.tsx';
import { nameOfFactor } from './factor-name.ts';

export function Challenge({ factors }: { factors: Factor[] }): ReactNode {
  const intl = useIntl();
  // An app comes first, since it costs no message.
  const [chosenId, setChosenId] = useState(factors.find(({ factor_type: type }) => type === 'totp')?.id);
  const factor = factors.find(({ id }) => id === chosenId) ?? factors[0];
  if (!factor) return null;
  const Code = factor.factor_type === 'phone' ? SmsCode : AppCode;

  return (
    <>
      {factors.length > 1 && (
        <Select
          label={intl.formatMessage({ id: 'factor.method' })}
          options={factors.map((each) => ({ id: each.id, label: nameOfFactor(intl, each) }))}
          value={factor.id}
          onChange={setChosenId}
        />
      )}
      <Code key={factor.id} factorId={factor.id} />
    </>
  );
}
