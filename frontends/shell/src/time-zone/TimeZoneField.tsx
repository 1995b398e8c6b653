import { TimeZoneSelect, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSaveProfile } from '../settings/useSaveProfile.ts';
import { useChosenTimeZone } from './time-zone.ts';

export function TimeZoneField(): ReactNode {
  const intl = useIntl();
  const chosen = useChosenTimeZone();
  const save = useSaveProfile();
  const time = intl.formatTime(useNow());
  return (
    <TimeZoneSelect
      label={intl.formatMessage({ id: 'timeZone.label' })}
      placeholder={intl.formatMessage({ id: 'timeZone.device' })}
      description={intl.formatMessage({ id: 'timeZone.now' }, { time })}
      value={chosen}
      onChange={(timeZone) => save.mutate({ time_zone: timeZone ?? null })}
    />
  );
}
