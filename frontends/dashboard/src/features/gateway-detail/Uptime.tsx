import { type ReactNode, useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { formatUptime } from './format-uptime.ts';

/** Counts on from a gateway's boot. It shows seconds, so the page's five-second clock is too slow for it. */
export function Uptime({ startedAt }: { startedAt: string }): ReactNode {
  const intl = useIntl();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return formatUptime(intl, now - Date.parse(startedAt));
}
