import { LANGUAGES, useChooseLanguage, useLanguage } from '@valvur/sdk';
import { Button, ChoiceMenu } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './LanguageMenu.module.css';
import { LANGUAGE_OPTIONS } from './options.ts';

export function LanguageMenu(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const chooseLanguage = useChooseLanguage();
  const name = LANGUAGES[language].nativeName;

  return (
    <ChoiceMenu options={LANGUAGE_OPTIONS} value={language} onChange={chooseLanguage}>
      <Button variant="quiet" aria-label={intl.formatMessage({ id: 'language.current' }, { name })}>
        <span className={styles.flag} data-language={language} />
        {name}
      </Button>
    </ChoiceMenu>
  );
}
