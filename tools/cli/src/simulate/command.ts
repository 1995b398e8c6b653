import { Command } from 'commander';
import { untilInterrupted } from '../interruption.ts';
import { dataDirOption, decimal, wholeNumber } from '../options.ts';
import { simulate, type SimulateOptions } from './simulate.ts';

const DAY_SECONDS = 24 * 60 * 60;

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('Connect simulated gateways to a running stack')
    .addOption(dataDirOption('the data folder of the running stack'))
    .option('-n, --gateways <count>', 'how many', wholeNumber(1, 1_000_000), 10)
    .option('--interval <seconds>', 'time between the reports of each', decimal(0.1, DAY_SECONDS), 10)
    .option('--ramp <count>', 'new connections a second', wholeNumber(1, 10_000), 100)
    .option(
      '--seed <number>',
      'the same seed gives the same values at the same time',
      wholeNumber(0, 2 ** 32 - 1),
      1,
    )
    .option(
      '--duration <seconds>',
      'stop after this long, instead of at Ctrl-C',
      decimal(0.1, 7 * DAY_SECONDS),
    )
    .action((options: SimulateOptions) => untilInterrupted((signal) => simulate(options, signal)));
}
