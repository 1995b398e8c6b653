import { runService } from '@valvur/kit';
import { alerts } from './alerts.ts';

await runService(alerts);
