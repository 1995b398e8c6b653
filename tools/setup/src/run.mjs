import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { ROOT } from './paths.mjs';

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Ends set-up with an exit code, and with a line of explanation if the message is not empty. */
export class Stop extends Error {
  /**
   * @param {string} message
   * @param {number} exitCode
   */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A step that failed by itself, as opposed to one that the user interrupted. */
export class StepFailed extends Stop {}

/**
 * Set-up talks on stderr, so that stdout belongs to the command.
 * @param {string} message
 */
export function progress(message) {
  console.error(`[setup] ${message}`);
}

/** @param {() => Promise<number>} work returns the exit code, unless it throws a `Stop` */
export async function withExitCode(work) {
  try {
    process.exitCode = await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if (error.message !== '') progress(error.message);
    process.exitCode = error.exitCode;
  }
}

/**
 * Runs the command that the user asked for, on this process's own streams.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<number>} its exit code
 */
export async function runCommand(command, args, cwd = ROOT) {
  const { exitCode } = await runToEnd(command, args, { cwd, stdio: 'inherit' });
  return exitCode;
}

/**
 * Runs a step of set-up, and throws unless it ran to a good end.
 * @param {string} title
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean }} options `quiet` shows the step's stdout only if it fails
 */
export async function runStep(title, command, args, { quiet = false } = {}) {
  const { exitCode, received, heldOutput } = await runToEnd(command, args, {
    cwd: ROOT,
    stdio: ['ignore', quiet ? 'pipe' : process.stderr, process.stderr],
  });
  // Some programs exit with 0 when they are interrupted.
  if (received) throw new Stop('', exitCodeOf(received));
  if (exitCode === 0) return;
  process.stderr.write(heldOutput);
  throw new StepFailed(`${title} failed (exit code ${exitCode}).`, exitCode);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<{ exitCode: number, received: NodeJS.Signals | undefined, heldOutput: string }>}
 */
async function runToEnd(command, args, options) {
  const child = spawn(command, args, options);
  let heldOutput = '';
  child.stdout?.setEncoding('utf8').on('data', (/** @type {string} */ text) => (heldOutput += text));

  /** @type {NodeJS.Signals | undefined} */
  let received;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    received = signal;
    child.kill(signal);
  };

  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  try {
    return await new Promise((resolve, reject) => {
      child.on('error', (error) => reject(new StepFailed(`Could not run ${command}: ${error.message}`)));
      child.on('close', (code, signal) =>
        resolve({ exitCode: signal ? exitCodeOf(signal) : (code ?? 1), received, heldOutput }),
      );
    });
  } finally {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  }
}

/**
 * As a shell reports it.
 * @param {NodeJS.Signals} signal
 * @returns {number}
 */
function exitCodeOf(signal) {
  return 128 + constants.signals[signal];
}
