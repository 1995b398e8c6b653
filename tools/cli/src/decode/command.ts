import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fstatSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { IS_CHECKOUT, messageOf, ROOT, UserError } from '@valvur/servers';
import { Command } from 'commander';

/** A tool may not import a service, so telemetry's decoders run as a program of their own. */
const DECODER = join(
  ROOT,
  'services/telemetry',
  IS_CHECKOUT ? 'src/decoding/command/main.ts' : 'dist/decode.mjs',
);

export function decodeCommand(): Command {
  return new Command('decode')
    .description('Show what gateway messages give: reads JSON Lines of {dialect, topic, payload}')
    .argument('[file]', 'standard input if left out')
    .action(async (file?: string) => {
      const input = file === undefined || file === '-' ? 'inherit' : open(file);
      const decoder = spawn(process.execPath, [DECODER], { stdio: [input, 'inherit', 'inherit'] });
      process.once('SIGTERM', () => decoder.kill());
      await once(decoder, 'exit');
      process.exitCode = decoder.exitCode ?? 1;
    });
}

function open(file: string): number {
  try {
    const descriptor = openSync(file, 'r');
    if (fstatSync(descriptor).isDirectory()) throw new Error('it is a folder');
    return descriptor;
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}
