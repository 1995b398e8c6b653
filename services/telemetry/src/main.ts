import { runService } from '@valvur/kit';
import { telemetry } from './telemetry.ts';

await runService(telemetry);
