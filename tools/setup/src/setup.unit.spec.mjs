import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { isRecentEnough } from './node.mjs';

describe('isRecentEnough', () => {
  it.each([
    ['v20.20.2', false],
    ['v24.6.9', false],
    ['v24.7.0', true],
    ['v24.16.0', true],
    ['v25.0.0', true],
    ['', false],
  ])('%j: %s', (version, expected) => {
    expect(isRecentEnough(version)).toBe(expected);
  });
});

// The real set-up in a small checkout, where npm only records how it was called.
describe('set-up', { timeout: 60_000 }, () => {
  let root;
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'valvur setup '));
    cpSync(import.meta.dirname, join(root, 'tools/setup/src'), { recursive: true });
    write('package-lock.json', '{}');
    write(
      'bin/npm',
      '#!/bin/sh\necho "$1" >> npm-calls\necho chatter\nmkdir -p node_modules\n! test -e offline\n',
    );
    cliIs('console.log(JSON.stringify(process.argv.slice(2)))');
  });
  afterEach(() => rmSync(root, { recursive: true }));

  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  const cliIs = (source) => write('tools/cli/src/main.ts', source);
  const npmCalls = () => readFileSync(join(root, 'npm-calls'), 'utf8').trim().split('\n');

  function start(...args) {
    const child = spawn(process.execPath, [join(root, 'tools/setup/src/main.mjs'), ...args], {
      env: { ...process.env, PATH: join(root, 'bin') + delimiter + process.env.PATH },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    return { child, result: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }
  const run = (...args) => start(...args).result;

  it('passes arguments on, and leaves stdout to the command', async () => {
    const { code, stdout, stderr } = await run('valvur', 'simulate', 'two words', '$HOME');
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual(['simulate', 'two words', '$HOME']);
    expect(stderr).toContain('chatter');
  });

  it('installs once, and again only when the lockfile changes', async () => {
    await run('valvur');
    expect((await run('valvur')).stderr).toBe('');
    write('package-lock.json', '{"changed": true}');
    await run('valvur');
    expect(npmCalls()).toEqual(['ci', 'install']);
  });

  it('installs once for two commands that start together', async () => {
    await Promise.all([run('valvur'), run('valvur')]);
    expect(npmCalls()).toEqual(['ci']);
  });

  it('stops at a failed installation, and redoes it from scratch next time', async () => {
    write('offline', '');
    expect(await run('valvur')).toMatchObject({ code: 1, stdout: '' });
    expect(existsSync(join(root, 'node_modules'))).toBe(true);
    rmSync(join(root, 'offline'));
    expect((await run('valvur')).code).toBe(0);
    expect(npmCalls()).toEqual(['ci', 'ci']);
  });

  it('shows why a build failed, and starts nothing', async () => {
    await run('valvur');
    write('node_modules/.bin/nx', '#!/bin/sh\necho "main.ts: syntax error"\nexit 3\n');
    expect(await run('start')).toEqual({
      code: 3,
      stdout: '',
      stderr: expect.stringContaining('syntax error'),
    });
  });

  it('passes a signal to the command, and its exit code back', async () => {
    cliIs(`process.on('SIGTERM', () => process.exit(7)); console.log('up'); setInterval(() => {}, 1000);`);
    const { child, result } = start('valvur');
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect((await result).code).toBe(7);
  });

  it('names the commands when given another', async () => {
    expect(await run('deploy')).toMatchObject({ code: 2, stderr: expect.stringContaining('format:check') });
  });
});
