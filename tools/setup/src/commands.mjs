import { delimiter, join } from 'node:path';
import { ROOT, TOOLCHAIN, VALVUR_BUNDLE } from './paths.mjs';
import { progress, runCommand, runStep } from './run.mjs';

/** @typedef {(args: string[]) => Promise<number>} Command Returns the exit code. */

/**
 * The root scripts. Each may count on Node and the packages, and does whatever else it needs itself.
 * @type {Map<string, Command>}
 */
export const COMMANDS = new Map([
  ['start', (args) => valvur(['start', ...args])],
  ['dev', (args) => valvur(['dev', ...args])],
  ['valvur', valvur],
  ['test', test],
  ['test:charts', (args) => test(['--config=tools/deploy/vitest.config.ts', '--project=deploy', ...args])],
  ['test:release', (args) => test(['--config=tools/deploy/vitest.config.ts', '--project=release', ...args])],
  ['test:faults', (args) => buildAndRun('tools/faults/src/main.ts', args)],
  ['package', () => build().then(() => 0)],
  ['build', (args) => runCommand(bin('nx'), ['run-many', '-t', 'build', ...args])],
  ['typecheck', (args) => runCommand(bin('nx'), ['run-many', '-t', 'typecheck', ...args])],
  ['bench', (args) => buildAndRun('tools/bench/src/main.ts', args)],
  ['generate', () => runCommand('npm', ['run', 'generate', '--workspaces', '--if-present'])],
  ['lint', lint],
  ['format', (args) => runCommand(bin('prettier'), ['--write', '--list-different', ...orEverything(args)])],
  ['format:check', (args) => runCommand(bin('prettier'), ['--check', ...orEverything(args)])],
]);

/** @type {Command} */
async function valvur(args) {
  const startsServices = args[0] === 'start' && !args.includes('--help') && !args.includes('-h');
  if (startsServices) await build();
  const program = startsServices ? VALVUR_BUNDLE : [join(ROOT, 'tools/cli/src/main.ts')];
  // npm moves to the root; a relative path in the arguments means the folder that the user was in.
  return runCommand('node', [...program, ...args], process.env.INIT_CWD ?? process.cwd());
}

/** @type {Command} */
async function test(args) {
  await runStep('Getting the programs that tests need', 'node', [join(ROOT, 'tools/testing/src/prepare.ts')]);
  await build();
  // Where the step above puts mosquitto_pub on a machine that has none.
  process.env.PATH = [process.env.PATH, join(TOOLCHAIN, 'mosquitto/usr/bin')].join(delimiter);
  // The tests start each service dozens of times.
  process.env.NODE_COMPILE_CACHE ??= join(TOOLCHAIN, 'compile-cache');
  return runCommand(bin('vitest'), ['run', ...args]);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<number>}
 */
async function buildAndRun(program, args) {
  await build();
  return runCommand('node', [join(ROOT, program), ...args]);
}

/** @type {Command} */
async function lint(args) {
  // Without a cached project graph the boundary rule is skipped, and the lint passes.
  await runStep('Reading the project graph', bin('nx'), ['show', 'projects'], { quiet: true });
  return runCommand(bin('oxlint'), args);
}

async function build() {
  progress('Building what has changed');
  await runStep('The build', bin('nx'), ['run-many', '-t', 'build', '--output-style=static-failures-only'], {
    quiet: true,
  });
}

/**
 * @param {string} name
 * @returns {string}
 */
function bin(name) {
  return join(ROOT, 'node_modules', '.bin', name);
}

/**
 * @param {string[]} args
 * @returns {string[]}
 */
function orEverything(args) {
  return args.some((arg) => !arg.startsWith('-')) ? args : [...args, '.'];
}
