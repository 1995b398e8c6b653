import { once } from 'node:events';
import { createServer } from 'node:http';
import { freePort, LOOPBACK, messageOf } from '@valvur/servers';
import { takePortsOf } from './port-ranges.ts';
import { SHARED_STACK_VARIABLE } from './shared-stack.ts';
import { startStack, type TestStack } from './stack.ts';

const SETTINGS = {
  // Webhook and push receivers are on loopback.
  ALLOW_PRIVATE_DESTINATIONS: 'true',
  // The people of every test sign in from the one address.
  AUTH_REQUESTS_PER_ADDRESS: '100000',
};

/** A global set-up. It starts the run's shared stack when a test first asks where it is, so other runs pay nothing. */
export default async function setUp(): Promise<() => Promise<void>> {
  takePortsOf(0);
  let starting: Promise<TestStack> | undefined;
  const server = createServer((_request, response) => {
    starting ??= startStack({ env: SETTINGS });
    starting.then(
      (stack) => response.end(JSON.stringify(stack.info)),
      (error: unknown) => response.writeHead(500).end(messageOf(error)),
    );
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  process.env[SHARED_STACK_VARIABLE] = `http://${LOOPBACK}:${port}`;

  return async () => {
    server.close();
    // A failure to start has already failed the tests that asked.
    const stack = await starting?.catch(() => undefined);
    await stack?.stop();
  };
}
