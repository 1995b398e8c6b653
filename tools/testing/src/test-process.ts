import { Child, type Launch } from '@valvur/servers';

const READY_TIMEOUT_MS = 120_000;
const STOP_GRACE_MS = 30_000;

const running = new Map<Child, Launch>();

// A test that fails before its clean-up must not leave a server running.
process.once('exit', () => {
  for (const [child, launch] of running) {
    child.signal(launch.stopSignal ?? 'SIGTERM');
    // One that was paused would never act on that.
    child.signal('SIGCONT');
  }
});

/** Starts a process and waits until it is ready. */
export async function startProcess(launch: Launch, onOutput?: (chunk: Buffer) => void): Promise<Child> {
  await launch.cleanUp?.();
  const child = new Child(launch, { onOutput });
  running.set(child, launch);
  void child.ended.then(() => running.delete(child));
  try {
    await child.ready(READY_TIMEOUT_MS);
  } catch (error) {
    await stopProcess(child);
    throw error;
  }
  return child;
}

export function stopProcess(child: Child): Promise<void> {
  return child.stop(STOP_GRACE_MS);
}
