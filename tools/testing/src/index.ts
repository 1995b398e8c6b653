export { freePort } from '@valvur/servers';
export { createTestDatabase, type TestDatabase } from './database.ts';
export { natsOptionsOf, startTestNats, type TestNats } from './nats.ts';
export { makeTempDir, removeDir } from './temp-dir.ts';
