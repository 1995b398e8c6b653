import { runService } from '@valvur/kit';
import { notifications } from './notifications.ts';

await runService(notifications);
