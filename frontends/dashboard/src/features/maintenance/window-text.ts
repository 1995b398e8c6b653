import type { MaintenanceWindow } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';

const MOMENT = { dateStyle: 'medium', timeStyle: 'short' } as const;

export function targetText(intl: IntlShape, { scope, targetName }: MaintenanceWindow): string {
  return targetName ?? intl.formatMessage({ id: `target.scope.${scope}` });
}

export function periodText(intl: IntlShape, { startsAt, endsAt }: MaintenanceWindow): string {
  if (!endsAt)
    return intl.formatMessage({ id: 'maintenance.since' }, { from: intl.formatDate(startsAt, MOMENT) });
  // One that was called off has ended before its start.
  if (Date.parse(endsAt) < Date.parse(startsAt)) return intl.formatDate(startsAt, MOMENT);
  return intl.formatDateTimeRange(new Date(startsAt), new Date(endsAt), MOMENT);
}
