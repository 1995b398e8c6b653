import type { Alarm } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CellDetail, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { pathToSeries } from '../sensors/series-link.ts';

/** The alarm's sensor or, if the whole gateway is dead, the gateway. */
export function AlarmSource({ alarm }: { alarm: Alarm }): ReactNode {
  const { sensorId, sensorName, kind, gatewayId, gatewayName, siteName } = alarm;
  const pathTo = usePathTo();

  if (sensorId === null || kind === null) {
    return (
      <>
        <TextLink to={pathTo('gateway', { id: gatewayId })}>{gatewayName}</TextLink>
        {siteName && <CellDetail>{siteName}</CellDetail>}
      </>
    );
  }
  return (
    <>
      <TextLink to={pathToSeries(pathTo, { sensorId, kind })}>{sensorName}</TextLink>
      <CellDetail>{[gatewayName, siteName].filter(Boolean).join(' · ')}</CellDetail>
    </>
  );
}
