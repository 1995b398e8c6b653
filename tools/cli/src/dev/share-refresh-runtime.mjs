// Runs first in the shell's development build. Only the runtime that was there before React can swap
// components, so a remote's development build borrows it by this name.
/* oxlint-disable typescript/no-unsafe-assignment -- the package has no types */
import runtime from 'react-refresh/runtime';

Object.assign(globalThis, { valvurRefreshRuntime: runtime });
