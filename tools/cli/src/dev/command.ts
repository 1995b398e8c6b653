import { SERVICES } from '@valvur/contracts';
import { Argument, Command } from 'commander';
import { untilInterrupted } from '../interruption.ts';
import { dataDirOption, wholeNumber } from '../options.ts';
import { runningStack } from '../running-stack.ts';
import { REMOTES } from '../start/frontends.ts';

interface DevOptions {
  readonly dataDir: string;
  readonly port: number;
}

export function devCommand(): Command {
  return new Command('dev')
    .description('Work on one frontend or service, with hot reload, against a running stack')
    .addArgument(
      new Argument('<name>', 'the frontend or service').choices(['shell', ...REMOTES, ...SERVICES]),
    )
    .addOption(dataDirOption('the data folder of the running stack'))
    .option('--port <number>', "where to open a frontend's development server", wholeNumber(1, 65_535), 3000)
    .action((name: string, options: DevOptions) =>
      untilInterrupted((signal) => develop(name, options, signal)),
    );
}

/** The bundlers are loaded only here: other commands neither need them nor should wait for them. */
async function develop(name: string, { dataDir, port }: DevOptions, signal: AbortSignal): Promise<void> {
  const { url } = runningStack(dataDir);
  if (SERVICES.some((service) => service === name)) {
    const { developService } = await import(/* webpackIgnore: true */ './develop-service.ts');
    await developService(name, dataDir, signal);
  } else {
    const { developFrontend } = await import(/* webpackIgnore: true */ './develop-frontend.ts');
    await developFrontend({ name, stackUrl: url, port }, signal);
  }
}
