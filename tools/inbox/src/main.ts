import { z } from 'zod';
import { startInbox } from './inbox.ts';

const Port = z.coerce.number().int().min(1).max(65_535);
const env = z.object({ INBOX_DIR: z.string().min(1), PORT: Port, SMTP_PORT: Port }).parse(process.env);

const inbox = await startInbox({ dir: env.INBOX_DIR, httpPort: env.PORT, smtpPort: env.SMTP_PORT });
console.log(`Catching mail at ${inbox.smtpUrl}; read it at ${inbox.url}`);
process.once('SIGTERM', () => void inbox.stop());
