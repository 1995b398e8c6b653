import { runService } from '@valvur/kit';
import { edge } from './edge.ts';

await runService(edge);
