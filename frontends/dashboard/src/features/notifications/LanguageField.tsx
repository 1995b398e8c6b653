import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, LANGUAGES } from '@valvur/sdk';
import { Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function LanguageField(props: { value: Language; onChange: (language: Language) => void }): ReactNode {
  const intl = useIntl();
  return (
    <Select
      {...props}
      label={intl.formatMessage({ id: 'notifications.language' })}
      options={LANGUAGE_IDS.map((id) => ({ id, label: LANGUAGES[id].nativeName }))}
    />
  );
}
