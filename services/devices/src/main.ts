import { runService } from '@valvur/kit';
import { devices } from './devices.ts';

await runService(devices);
