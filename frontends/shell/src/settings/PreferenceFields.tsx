import { useChooseLanguage, useLanguage } from '@valvur/sdk';
import { chooseTheme, chosenTheme, Select, watchTheme } from '@valvur/ui';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useIntl } from 'react-intl';
import { LANGUAGE_OPTIONS, themeOptions } from '../preferences/options.ts';
import { TimeZoneField } from '../time-zone/TimeZoneField.tsx';
import styles from './Settings.module.css';
import { useSaveProfile } from './useSaveProfile.ts';

export function PreferenceFields(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const chooseLanguage = useChooseLanguage();
  const save = useSaveProfile();
  const theme = useSyncExternalStore(watchTheme, chosenTheme);

  return (
    <div className={styles.fields}>
      <Select
        label={intl.formatMessage({ id: 'language.label' })}
        options={LANGUAGE_OPTIONS}
        value={language}
        description={intl.formatMessage({ id: 'language.description' })}
        onChange={(chosen) => save.mutate({ language: chosen }, { onSuccess: () => chooseLanguage(chosen) })}
      />
      <Select
        label={intl.formatMessage({ id: 'theme.label' })}
        description={intl.formatMessage({ id: 'theme.description' })}
        options={themeOptions(intl)}
        value={theme}
        onChange={chooseTheme}
      />
      <TimeZoneField />
    </div>
  );
}
