export { freePort, type StackInfo } from '@valvur/servers';
export { launchBrowser } from './browser.ts';
export { createTestDatabase, type TestDatabase } from './database.ts';
export { mosquittoPub } from './mosquitto.ts';
export { natsOptionsOf, startTestNats, type TestNats } from './nats.ts';
export { type StackOptions, startStack, type TestStack, VALVUR_MAIN } from './stack.ts';
export { makeTempDir, removeDir } from './temp-dir.ts';
export { startDnsServer, type TestDns } from './dns-server.ts';
export { startOpenIdProvider, type TestOpenIdProvider } from './openid-provider.ts';
