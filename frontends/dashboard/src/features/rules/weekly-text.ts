import { EVERY_DAY, type WeeklyWindow } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';

/** Such as `Mon–Fri 22:00–07:00`. */
export function weeklyText(intl: IntlShape, { days, from, to }: WeeklyWindow): string {
  const isWholeDays = from === '00:00' && to === from;
  return intl.formatMessage(
    { id: isWholeDays ? 'week.wholeDays' : 'week.window' },
    { days: daysText(intl, days), from, to },
  );
}

function daysText(intl: IntlShape, chosen: readonly number[]): string {
  const days = EVERY_DAY.filter((day) => chosen.includes(day));
  if (days.length === EVERY_DAY.length) return intl.formatMessage({ id: 'week.everyDay' });
  // 1 January 2024 was a Monday.
  const names = days.map((day) =>
    intl.formatDate(Date.UTC(2024, 0, day), { weekday: 'short', timeZone: 'UTC' }),
  );
  const isUnbroken = Math.max(...days) - Math.min(...days) === days.length - 1;
  return isUnbroken && days.length > 2 ? `${names[0]}–${names.at(-1)}` : names.join(', ');
}
