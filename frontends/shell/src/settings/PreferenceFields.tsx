import { useChooseLanguage, useLanguage } from '@valvur/sdk';
import { chooseTheme, chosenTheme, Select, watchTheme } from '@valvur/ui';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useIntl } from 'react-intl';
import { LANGUAGE_OPTIONS, themeOptions } from '../preferences/options.ts';
import { TimeZoneField } from '../time-zone/TimeZoneField.tsx';
import styles from './Settings.module.css';

export function PreferenceFields(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const chooseLanguage = useChooseLanguage();
  const theme = useSyncExternalStore(watchTheme, chosenTheme);

  return (
    <div className={styles.fields}>
      <Select
        label={intl.formatMessage({ id: 'language.label' })}
        options={LANGUAGE_OPTIONS}
        value={language}
        onChange={chooseLanguage}
      />
      <Select
        label={intl.formatMessage({ id: 'theme.label' })}
        options={themeOptions(intl)}
        value={theme}
        onChange={chooseTheme}
      />
      <TimeZoneField />
    </div>
  );
}
