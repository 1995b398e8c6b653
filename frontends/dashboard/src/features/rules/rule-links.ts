import { Id, KindName } from '@valvur/contracts';
import type { PathTo } from '@valvur/sdk';
import { z } from 'zod';

/** What the editor's address may fill in. A value that is not valid is left out. */
export const RuleStart = z.object({
  sensorId: Id.optional().catch(undefined),
  gatewayId: Id.optional().catch(undefined),
  kind: KindName.optional().catch(undefined),
});
export type RuleStart = z.infer<typeof RuleStart>;

export function pathToNewRule(pathTo: PathTo, start: RuleStart = {}): string {
  const query = new URLSearchParams(Object.entries(start).filter(([, value]) => value)).toString();
  return query ? `${pathTo('addRule')}?${query}` : pathTo('addRule');
}
