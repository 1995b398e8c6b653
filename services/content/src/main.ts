import { runService } from '@valvur/kit';
import { content } from './content.ts';

await runService(content);
