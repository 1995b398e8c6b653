import { SensorQuery } from '@valvur/contracts';
import type { TableView } from '@valvur/ui';
import type { z } from 'zod';

/** What the address holds, under the API's own names. */
export const SensorFilters = SensorQuery.omit({ limit: true, cursor: true, switchable: true });

export type SensorView = TableView<z.infer<typeof SensorFilters>>;
