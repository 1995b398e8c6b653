import { runService } from '@valvur/kit';
import { billing } from './billing.ts';

await runService(billing);
