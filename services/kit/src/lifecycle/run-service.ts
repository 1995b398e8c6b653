import { ConfigError } from '../config/config.ts';
import { createLog } from '../logging/log.ts';
import { type RunningService, type ServiceDefinition, startService } from './start-service.ts';

/** Under the 30 s that Kubernetes allows by default. */
const SHUTDOWN_LIMIT_MS = 20_000;

/** A service's `main`: runs it on the process's environment until SIGTERM or SIGINT. */
export async function runService(definition: ServiceDefinition): Promise<void> {
  let service: RunningService;
  try {
    service = await startService(definition, process.env);
  } catch (error) {
    const log = createLog(definition.name, 'error');
    if (error instanceof ConfigError) log.error(error.message);
    else log.error({ err: error }, 'Could not start');
    process.exit(1);
  }
  service.log.info({ url: service.url }, 'Started');

  const signal = await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  service.log.info({ signal }, 'Stopping');
  setTimeout(() => {
    service.log.error('Work in hand did not finish in time');
    process.exit(1);
  }, SHUTDOWN_LIMIT_MS);
  await service.stop();
  process.exit(0);
}
