import { ComboBox, type Option, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSaveProfile } from '../settings/useSaveProfile.ts';
import { useChosenTimeZone } from './time-zone.ts';

const OPTIONS = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map(optionOf);

export function TimeZoneField(): ReactNode {
  const intl = useIntl();
  const chosen = useChosenTimeZone();
  const save = useSaveProfile();
  const time = intl.formatTime(useNow());
  return (
    <ComboBox
      label={intl.formatMessage({ id: 'timeZone.label' })}
      placeholder={intl.formatMessage({ id: 'timeZone.device' })}
      description={intl.formatMessage({ id: 'timeZone.now' }, { time })}
      options={OPTIONS}
      value={chosen === undefined ? undefined : optionOf(chosen)}
      onChange={(option) => save.mutate({ time_zone: option?.id ?? null })}
    />
  );
}

function optionOf(timeZone: string): Option {
  return { id: timeZone, label: timeZone.replaceAll('_', ' ') };
}
