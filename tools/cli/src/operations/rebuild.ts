import { STATEFUL_SERVICES, type StatefulServiceName } from '@valvur/contracts';
import { UserError } from '@valvur/servers';
import { Argument, Command } from 'commander';
import { asOperator, operate, type OperatorOptions, withOperatorOptions } from './operator.ts';

interface RebuildOptions extends OperatorOptions {
  readonly check: boolean;
}

export function rebuildCommand(): Command {
  return withOperatorOptions(new Command('rebuild'))
    .description("Rebuild a running service's read models from its events; it writes nothing meanwhile")
    .addArgument(new Argument('<service>', 'whose read models').choices(STATEFUL_SERVICES))
    .option('--check', 'only compare with the live ones, and fail if they differ', false)
    .action(rebuild);
}

function rebuild(service: StatefulServiceName, options: RebuildOptions): Promise<void> {
  return asOperator(options, async (nats) => {
    const outcome = await operate(
      nats,
      service,
      { type: 'rebuild', checkOnly: options.check },
      (done, total) => console.error(`${done} of ${total} events`),
    );
    if (outcome.state === 'failed') throw new UserError(`Nothing was changed. ${outcome.cause}`);

    for (const { table, rows, differing } of outcome.tables) {
      console.log(
        `${table}: ${rows} rows, ${differing === 0 ? 'the same as before' : `${differing} differing`}`,
      );
    }
    if (options.check && outcome.tables.some(({ differing }) => differing > 0)) {
      throw new UserError(
        'The live read models differ from the events. Run it without --check to replace them.',
      );
    }
  });
}
