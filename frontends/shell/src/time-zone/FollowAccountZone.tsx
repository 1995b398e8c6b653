import { useUser } from '@valvur/sdk';
import { type ReactNode, useLayoutEffect } from 'react';
import { chooseTimeZone } from './time-zone.ts';

/** Makes the zone of whoever is signed in the one that times are shown in. It draws nothing. */
export function FollowAccountZone(): ReactNode {
  const user = useUser();
  useLayoutEffect(() => {
    if (user) chooseTimeZone(user.timeZone);
  }, [user]);
  return null;
}
