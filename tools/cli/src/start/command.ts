import { LOOPBACK } from '@valvur/servers';
import { Command } from 'commander';
import { untilInterrupted } from '../interruption.ts';
import { dataDirOption, notEmpty, wholeNumber } from '../options.ts';
import { start, type StartOptions } from './start.ts';

const port = wholeNumber(1, 65_535);

export function startCommand(): Command {
  return new Command('start')
    .description('Run the whole product on this machine, until Ctrl-C')
    .addOption(dataDirOption('where data, secrets and logs are kept'))
    .option(
      '--host <address>',
      'address of the listeners for browsers and gateways; 0.0.0.0 for all',
      notEmpty,
      LOOPBACK,
    )
    .option('--port <number>', 'web port', port, 8080)
    .option('--mqtt-port <number>', 'MQTT port', port, 1883)
    .option('--tls-cert <file>', 'makes the MQTT listener TLS: a PEM certificate, then its chain', notEmpty)
    .option('--tls-key <file>', "that certificate's PEM private key", notEmpty)
    .option('--nats-port <number>', 'opens NATS to native gateways, on --host and this port', port)
    .option('--no-demo', 'make the accounts, but no simulated gateways')
    .action((options: StartOptions) => untilInterrupted((signal) => start(options, signal)));
}
