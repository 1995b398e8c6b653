import { catalogueRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { todayIn } from './days.ts';

/** Billing counts days in its own zone, so the user's today could be refused as past or as yet to come. */
export function BillingToday({ children }: { children: (today: string) => ReactNode }): ReactNode {
  const query = useResource(catalogueRoutes.getPublicPrices, {});
  return (
    <Loaded query={query} height="0">
      {({ timeZone }) => children(todayIn(timeZone))}
    </Loaded>
  );
}
