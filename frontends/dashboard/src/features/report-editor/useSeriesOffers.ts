import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { MAX_REPORT_SERIES, type Sensor, sensorRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { sortKinds } from '@valvur/sdk/sensors';
import { kindFits, type KindRule } from './fitting-kinds.ts';
import type { NamedSeries } from './report-draft.ts';

/** Some are left to offer even when a report's worth has been chosen. */
const MOST_OFFERED = MAX_REPORT_SERIES + 30;
const SENSORS_PER_REQUEST = 250;

interface SeriesOffers {
  offers: NamedSeries[];
  isPartial: boolean;
}

/** The first series that fit. The server knows nothing of what fits, so its pages are read until there are enough. */
export function useSeriesOffers(
  filter: { gatewayId: string | undefined; search: string | undefined },
  rule: KindRule,
): UseQueryResult<SeriesOffers> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: [sensorRoutes.listSensors.path, 'series', filter, rule],
    queryFn: async ({ signal }) => {
      const offers: NamedSeries[] = [];
      let cursor: string | undefined;
      do {
        const query = { ...filter, cursor, limit: SENSORS_PER_REQUEST };
        const page = await api.call(sensorRoutes.listSensors, { query }, signal);
        offers.push(...page.items.flatMap((sensor) => fittingSeriesOf(sensor, rule)));
        cursor = page.nextCursor ?? undefined;
      } while (cursor && offers.length < MOST_OFFERED);
      return {
        offers: offers.slice(0, MOST_OFFERED),
        isPartial: cursor !== undefined || offers.length > MOST_OFFERED,
      };
    },
    placeholderData: keepPreviousData,
  });
}

function fittingSeriesOf({ id, name, gatewayId, gatewayName, kinds }: Sensor, rule: KindRule): NamedSeries[] {
  return sortKinds(kinds)
    .filter((kind) => kindFits(kind, rule))
    .map((kind) => ({ sensorId: id, kind, sensorName: name, gatewayId, gatewayName }));
}
