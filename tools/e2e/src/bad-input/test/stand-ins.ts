import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  makeTempDir,
  startDnsServer,
  startIyzico,
  startOpenIdProvider,
  startReceiver,
  startStack,
} from '@valvur/testing';

const OUT_OF_THE_WAY = '1000000';

/** A stack whose every outside provider is a server of the test's own, on loopback. */
export async function startWithStandIns(env: Record<string, string>) {
  const [dns, iyzico, openId, receiver] = await Promise.all([
    startDnsServer(),
    startIyzico(),
    startOpenIdProvider(),
    startReceiver(),
  ]);
  const operatorKey = randomBytes(24).toString('hex');
  const netgsmKey = randomBytes(24).toString('hex');
  const dataDir = await makeTempDir('stack');
  // Identity takes the key from here, and the other services from the environment.
  await writeFile(join(dataDir, 'secrets.json'), JSON.stringify({ operatorKey }), { mode: 0o600 });

  const stack = await startStack({
    dataDir,
    env: {
      ...iyzico.env,
      DNS_SERVERS: dns.setting,
      OPENID_PROVIDERS: openId.setting,
      WEATHER_URL: receiver.url,
      ALLOW_PRIVATE_SSO_ISSUERS: 'true',
      ALLOW_PRIVATE_DESTINATIONS: 'true',
      ALLOW_WEB3: 'true',
      OPERATOR_KEY: operatorKey,
      NETGSM_REPORT_KEY: netgsmKey,
      AUTH_REQUESTS_PER_ADDRESS: OUT_OF_THE_WAY,
      DEMO_REQUESTS_PER_HOUR: OUT_OF_THE_WAY,
      QUOTE_REQUESTS_PER_HOUR: OUT_OF_THE_WAY,
      ...env,
    },
  });

  async function stop() {
    await stack.stop();
    dns.stop();
    openId.stop();
    await Promise.all([iyzico.goDown(), receiver.goDown()]);
  }
  return { stack, dns, iyzico, openId, receiver, operatorKey, netgsmKey, stop };
}

export type Product = Awaited<ReturnType<typeof startWithStandIns>>;
