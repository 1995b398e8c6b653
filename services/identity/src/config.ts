import { limit, StatefulConfig } from '@valvur/kit';
import type { z } from 'zod';

export const IdentityConfig = StatefulConfig.extend({
  ACCESS_TOKEN_SECONDS: limit(3_600),
  SESSION_IDLE_DAYS: limit(30).describe('A session that is not refreshed for this long ends'),
});
export type IdentityConfig = z.infer<typeof IdentityConfig>;
