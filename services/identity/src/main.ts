import { runService } from '@valvur/kit';
import { identity } from './identity.ts';

await runService(identity);
