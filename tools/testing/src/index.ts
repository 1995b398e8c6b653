export { freePort, type StackInfo } from '@valvur/servers';
export { launchBrowser } from './browser.ts';
export { makeCertificate } from './certificate.ts';
export { createTestDatabase, type TestDatabase } from './database.ts';
export { mosquittoPub } from './mosquitto.ts';
export { natsOptionsOf, startTestNats, type TestNats } from './nats.ts';
export { joinSharedStack } from './shared-stack.ts';
export { uniqueEmail } from './unique-email.ts';
export {
  type Stack,
  type StackOptions,
  startStack,
  type TestStack,
  VALVUR_BUNDLE,
  VALVUR_MAIN,
} from './stack.ts';
export { makeTempDir, removeDir } from './temp-dir.ts';
export { startDnsServer, type TestDns } from './dns-server.ts';
export { startOpenIdProvider, type TestOpenIdProvider } from './openid-provider.ts';
export { type Answer, pushBrowserAt, type Received, type Receiver, startReceiver } from './receiver.ts';
export { pagesOfPdf } from './pdf.ts';
export { type CardOutcome, startIyzico, type TestIyzico } from './iyzico.ts';
export { startProcess, stopProcess } from './test-process.ts';
export { atOnce } from './at-once.ts';
export { progress, whole } from './progress.ts';
export { until } from './until.ts';
