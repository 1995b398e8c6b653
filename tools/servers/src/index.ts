export { acquireNats, acquirePostgres } from './acquire/acquire.ts';
export { isDebian } from './acquire/apt.ts';
export { acquireFromCondaForge } from './acquire/conda-forge.ts';
export { type DebianBundle, unpackBundle } from './acquire/debian-bundle.ts';
export { generateDeploymentKeys, KEY_NAMES } from './deployment-keys.ts';
export { IS_CHECKOUT, ROOT, TOOLCHAIN_DIR } from './home.ts';
export {
  generateNatsCredentials,
  NATS_USERS,
  type NatsCredentials,
  OPERATOR_USER,
  operatorUrlOf,
} from './nats/credentials.ts';
export { accountsConfigWithVariables } from './nats/config.ts';
export { adoptExternalNats } from './nats/external.ts';
export { NATS_STORE, prepareNats, type TlsIdentity } from './nats/server.ts';
export { bindFailure, EVERY_ADDRESS, freePort, hostAndPort, isListening, LOOPBACK } from './ports.ts';
export { ensureDatabase } from './postgres/admin.ts';
export { dumpDatabase, restoreDatabase } from './postgres/dump.ts';
export { adoptExternalDatabase } from './postgres/external.ts';
export { dropDatabase, type PerStatefulService, provisionDatabase } from './postgres/provision.ts';
export { preparePostgres } from './postgres/server.ts';
export { answersReady } from './process/answers-ready.ts';
export { Child } from './process/child.ts';
export type { Launch } from './process/launch.ts';
export { isProgram, programsOnPath, run } from './process/run.ts';
export { recordOf } from './record-of.ts';
export { generateSecret } from './secret.ts';
export { readServiceCommand, servicesFileOf } from './services-file.ts';
export { type Accounts, readStackFile, type SignIn, stackFileOf, StackInfo } from './stack-file.ts';
export { codeOf, messageOf, UserError } from './user-error.ts';
