import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS } from '@valvur/sdk';
import { FieldRow, TextArea, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

interface BilingualFieldProps {
  label: string;
  value: Record<Language, string>;
  errorIn: (language: Language) => string | undefined;
  onChange: (value: Record<Language, string>) => void;
  /** For a text of several lines. */
  rows?: number;
}

/** One text in each language, side by side. */
export function BilingualField({ label, value, errorIn, onChange, rows }: BilingualFieldProps): ReactNode {
  const intl = useIntl();
  return (
    <FieldRow>
      {LANGUAGE_IDS.map((language) => {
        const field = {
          label: `${label} (${intl.formatMessage({ id: `language.${language}` })})`,
          value: value[language],
          error: errorIn(language),
          onChange: (text: string) => onChange({ ...value, [language]: text }),
        };
        return rows ? (
          <TextArea key={language} {...field} rows={rows} lang={language} />
        ) : (
          <TextField key={language} {...field} />
        );
      })}
    </FieldRow>
  );
}
