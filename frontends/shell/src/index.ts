import '@valvur/ui/global.css';
import { restoreTheme } from '@valvur/ui/theme';
import './index.css';
import { recoverIfUnattended } from './updates/unattended.ts';

// zod otherwise probes for `eval`, which the content security policy reports. Every copy of it in the
// page reads this global, and setting it here spares public pages the library.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
restoreTheme();

// Federation resolves shared modules behind an asynchronous boundary.
import('./boot.tsx').catch((error: unknown) => {
  recoverIfUnattended();
  reportError(error);
});
