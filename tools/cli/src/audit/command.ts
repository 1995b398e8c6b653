import { routes } from '@valvur/contracts';
import { UserError } from '@valvur/servers';
import { Command } from 'commander';
import { ApiClient } from '../api/client.ts';
import { untilInterrupted } from '../interruption.ts';
import { dataDirOption, notEmpty } from '../options.ts';
import { runningStack } from '../running-stack.ts';
import { loadSecrets } from '../start/secrets.ts';

interface VerifyOptions {
  readonly dataDir: string;
  readonly url?: string;
}

export function auditCommand(): Command {
  const verifyCommand = new Command('verify')
    .description("Check every company's audit trail; fails if an entry was altered or removed")
    .addOption(dataDirOption('the data folder of the running stack'))
    .option('--url <address>', 'a deployment to check instead, with its key in OPERATOR_KEY', notEmpty)
    .action((options: VerifyOptions) => untilInterrupted((signal) => verify(options, signal)));
  return new Command('audit').description('The audit trail').addCommand(verifyCommand);
}

async function verify({ dataDir, url }: VerifyOptions, signal: AbortSignal): Promise<void> {
  if (url && !URL.canParse(url))
    throw new UserError('--url must be an address such as https://valvur.example.');
  const api = new ApiClient(url ?? runningStack(dataDir).url, signal);
  const token = url ? process.env.OPERATOR_KEY : loadSecrets(dataDir).operatorKey;
  if (!token) throw new UserError('With --url, set OPERATOR_KEY.');

  const { chains } = await api.call(routes.verifyAudit, {}, { token });
  for (const { companyId, entries, lastHash, brokenAt } of chains) {
    const verdict =
      brokenAt === null ? `${entries} entries, ending in ${lastHash}` : `BROKEN at entry ${brokenAt}`;
    console.log(`${companyId ?? 'accounts'}: ${verdict}`);
  }
  const broken = chains.filter(({ brokenAt }) => brokenAt !== null).length;
  if (broken > 0) throw new UserError(`${broken} of ${chains.length} chains are broken.`);
}
