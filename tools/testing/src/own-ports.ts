import { takePortsOf } from './port-ranges.ts';

takePortsOf(Number(process.env.VITEST_POOL_ID ?? 0));
