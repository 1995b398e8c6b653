import { describe, expect, it } from 'vitest';
import { startDevices } from '../test/start-devices.ts';
import { CommandService } from './command.service.ts';

describe('a command that the gateway does not answer', () => {
  it('times out, sooner than a restart does, and stays so after a late answer', async () => {
    const { clock, get, caller, gateway, report } = await startDevices();
    await report({});
    const commands = get(CommandService);
    for (const type of ['restart', 'status'] as const)
      await commands.send(caller, { type, gatewayId: gateway.id });
    const states = async () => (await commands.list(caller, { limit: 2 })).items.map(({ state }) => state);

    clock.time += 16_000;
    await expect.poll(states).toEqual(['timed_out', 'pending']);
    await report({ facts: { version: '14.1.0' }, greetedMicros: clock.time * 1000 });

    expect(await states()).toEqual(['timed_out', 'confirmed']);
  });
});
