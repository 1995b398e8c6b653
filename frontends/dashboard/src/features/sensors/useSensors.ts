import { type Sensor, sensorRoutes } from '@valvur/contracts';
import { useWholeList } from '@valvur/sdk';
import { useMemo } from 'react';
import { useIntl } from 'react-intl';
import type { Loadable } from '../../loading/Loaded.tsx';

/** A gateway's sensors by name, in the alphabet of the page's language. */
export function useSensors(gatewayId: string | undefined): Loadable<Sensor[]> {
  const { locale } = useIntl();
  const { data, error, refetch } = useWholeList(
    sensorRoutes.listSensors,
    gatewayId ? { gatewayId } : undefined,
    { changedBy: ['devices.sensor.'] },
  );
  const sorted = useMemo(() => {
    const collator = new Intl.Collator(locale, { numeric: true });
    return data?.toSorted((a, b) => collator.compare(a.name, b.name));
  }, [data, locale]);
  return { data: sorted, error, refetch };
}
