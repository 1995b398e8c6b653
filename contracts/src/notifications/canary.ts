import { z } from 'zod';
import { defineCommand } from '../messaging/command.ts';

export const AnnounceCanary = defineCommand({
  type: 'notifications.announce-canary',
  summary: "Say that a partition's canary reading has raised its alarm.",
  data: z.object({ partition: z.int(), arrivalMicros: z.int() }),
});
