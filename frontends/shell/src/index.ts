import '@valvur/ui/global.css';
import { restoreTheme } from '@valvur/ui/theme';
import { z } from 'zod';

// zod otherwise probes for `eval`, which the content security policy reports. This holds for remotes too.
z.config({ jitless: true });
restoreTheme();

// Federation resolves shared modules behind an asynchronous boundary.
void import('./boot.tsx');
