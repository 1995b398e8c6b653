import { connect } from '@nats-io/transport-node';
import { natsOptionsOf, startTestNats, type TestNats } from '@valvur/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Fleet } from './fleet.ts';

let nats: TestNats;
beforeAll(async () => {
  nats = await startTestNats();
});
afterAll(() => nats.stop());

// No callout runs here, so the gateways sign in as the operator.
function startFleet(codes: string[], password = natsOptionsOf(nats.operatorUrl).pass) {
  const specs = codes.map((code, seed) => ({
    code,
    seed,
    scenario: 'server-room' as const,
    mqtt: { host: '127.0.0.1', port: nats.mqttPort, clientId: `c-${code}`, username: 'operator', password },
  }));
  const fleet = new Fleet(specs, { intervalMs: 100, connectionsPerSecond: 100 });
  onTestFinished(() => fleet.stop());
  return fleet;
}

it('announces each gateway, keeps reporting, and leaves its will', async () => {
  const listener = await connect(natsOptionsOf(nats.operatorUrl));
  onTestFinished(() => listener.close());
  const heard: Record<string, string[]> = {};
  listener.subscribe('tele.>', {
    callback: (_error, message) => void (heard[message.subject] ??= []).push(message.string()),
  });
  await listener.flush();

  const fleet = startFleet(['one', 'two']);
  await expect.poll(() => heard['tele.one.SENSOR']?.length ?? 0).toBeGreaterThan(6);
  await expect.poll(() => heard['tele.two.SENSOR']?.length ?? 0).toBeGreaterThan(6);
  expect(JSON.parse(heard['tele.one.SENSOR']![0]!)).toHaveProperty('ZbReceived');
  expect(fleet.status).toMatchObject({ connected: 2, errors: 0 });

  await fleet.stop();
  await expect.poll(() => heard['tele.one.LWT']).toEqual(['Online', 'Offline']);
});

it('says why it cannot connect', async () => {
  const fleet = startFleet(['refused'], 'wrong');
  await expect.poll(() => fleet.status.lastError ?? '').toMatch(/not authorized/i);
  expect(fleet.status).toMatchObject({ connected: 0, sent: 0 });
});

it('carries on after the broker restarts', async () => {
  const fleet = startFleet(['patient']);
  await expect.poll(() => fleet.status.connected).toBe(1);
  await nats.restart();
  const { sent } = fleet.status;
  await expect.poll(() => fleet.status.sent).toBeGreaterThan(sent);
});
