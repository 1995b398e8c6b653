import { routes, SENML_MEDIA_TYPE } from '@valvur/contracts';
import { type GatewaySpec, historyOf, SCENARIOS } from '@valvur/simulator';
import type { ApiClient } from '../api/client.ts';

/** Sends a gateway's past as the gateway itself could. Its live readings are newer, so these raise no alarm. */
export async function sendHistory(
  api: ApiClient,
  { scenario, seed, mqtt }: GatewaySpec,
  until: number,
): Promise<void> {
  for (const pack of historyOf(SCENARIOS[scenario], seed, until)) {
    const file = new Blob([JSON.stringify(pack)], { type: SENML_MEDIA_TYPE });
    await api.call(routes.ingestSenml, { file }, { gateway: mqtt });
  }
}
