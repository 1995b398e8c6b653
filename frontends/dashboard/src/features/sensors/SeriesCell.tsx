import { usePathTo } from '@valvur/sdk';
import { CellDetail, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { pathToSeries, type SeriesRef } from './series-link.ts';

/** Where a rule or an alarm applies, as a link to the evidence. */
export function SeriesCell({
  of,
}: {
  of: SeriesRef & { sensorName: string; gatewayName: string };
}): ReactNode {
  const pathTo = usePathTo();
  return (
    <>
      <TextLink to={pathToSeries(pathTo, of)}>{of.sensorName}</TextLink>
      <CellDetail>{of.gatewayName}</CellDetail>
    </>
  );
}
