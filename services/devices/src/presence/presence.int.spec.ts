import { Database } from '@valvur/kit';
import { describe, expect, it } from 'vitest';
import { GatewayService } from '../gateways/gateway.service.ts';
import { startDevices } from '../test/start-devices.ts';
import { SilenceWatch } from './silence-watch.ts';

async function startWatching() {
  const context = await startDevices();
  const { clock, get, report, now } = context;
  await report({});

  async function presence() {
    await get(SilenceWatch).sweep();
    return (await now()).presence;
  }
  /** Lets time pass with telemetry at work and the gateway silent. */
  async function listen(minutes: number) {
    for (let step = 0; step < minutes * 3; step++) {
      clock.time += 20_000;
      await report();
    }
    return presence();
  }
  return { ...context, presence, listen };
}

describe('a silent gateway', () => {
  it('is offline after three of its intervals, and online with its next message', async () => {
    const { listen, report, presence } = await startWatching();

    expect(await listen(15)).toBe('online');
    expect(await listen(1)).toBe('offline');
    await report({});
    expect(await presence()).toBe('online');
  });

  it('is "not reporting" while it stays connected', async () => {
    const { listen, connect } = await startWatching();
    await connect();

    expect(await listen(16)).toBe('not_reporting');
  });

  it('is given the interval that its user chose', async () => {
    const { listen, get, caller, gateway } = await startWatching();
    await get(GatewayService).change(caller, gateway.id, { expectedIntervalSeconds: 600 });

    expect(await listen(30)).toBe('online');
    expect(await listen(1)).toBe('offline');
  });
});

describe('an outage of ours', () => {
  it('in telemetry marks nobody offline, during it or before gateways could reconnect', async () => {
    const { clock, listen, presence } = await startWatching();

    clock.time += 3_600_000;

    expect(await presence()).toBe('online');
    expect(await listen(7)).toBe('online');
    expect(await listen(1)).toBe('offline');
  });

  it('in devices, which signs gateways in, gives them time to reconnect too', async () => {
    const { listen, restart } = await startWatching();
    await listen(14);

    await restart();

    expect(await listen(7)).toBe('online');
    expect(await listen(1)).toBe('offline');
  });
});

describe('presence', () => {
  it('is not undone by an older contact that comes late', async () => {
    const { clock, report, presence } = await startWatching();

    await report({ online: false, atMicros: (clock.time - 1) * 1000 });

    expect(await presence()).toBe('online');
  });

  it('can change any number of times, with edits between', async () => {
    const { clock, report, now, get, caller, gateway } = await startWatching();

    for (const online of [false, true, false, true, false]) {
      clock.time += 1_000;
      await report({ online });
      await get(GatewayService).change(caller, gateway.id, { name: `Online: ${online}` });
    }

    expect(await now()).toMatchObject({ presence: 'offline', name: 'Online: false' });
    expect(await get(Database).sql`select from events where type like '%line'`).toHaveLength(6);
  });
});
