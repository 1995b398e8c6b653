import { STATEFUL_SERVICES } from '@valvur/contracts';
import {
  adoptExternalDatabase,
  generateDeploymentKeys,
  KEY_NAMES,
  type PerStatefulService,
  recordOf,
  UserError,
} from '@valvur/servers';
import { Command } from 'commander';

type Settings = Record<string, string | undefined>;

export function keysCommand(): Command {
  return new Command('keys')
    .description("Print a new deployment's passwords and keys, as an env file for Helm or Compose")
    .action(() => {
      for (const [name, value] of Object.entries(generateDeploymentKeys())) console.log(`${name}=${value}`);
    });
}

export function provisionCommand(): Command {
  return new Command('provision')
    .description(
      "Give a deployment's database TimescaleDB, and each service its role and schema; safe to repeat",
    )
    .addHelpText(
      'after',
      "\nReads the administrator's DATABASE_URL, and DATABASE_PASSWORD_<SERVICE> of each service.",
    )
    .action(async () => {
      await adoptExternalDatabase(required(process.env, 'DATABASE_URL'), databasePasswordsIn(process.env));
      console.log(`Provisioned ${STATEFUL_SERVICES.join(', ')}.`);
    });
}

export function databasePasswordsIn(settings: Settings): PerStatefulService {
  return recordOf(STATEFUL_SERVICES, (service) => required(settings, KEY_NAMES.databasePassword(service)));
}

export function required(settings: Settings, name: string): string {
  const value = settings[name];
  if (!value) throw new UserError(`${name} is not set.`);
  return value;
}
