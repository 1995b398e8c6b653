import { describe, expect, it } from 'vitest';
import { SCENARIOS } from '../scenarios/scenarios.ts';
import { firmwareOf } from './firmware-of.ts';
import { type Message, parseCommand } from './firmware.ts';

const AT = Date.UTC(2026, 0, 1);

function byTopic(messages: readonly Message[]) {
  return Object.fromEntries(messages.map(({ topic, payload }) => [topic, parseCommand(payload) ?? payload]));
}

function booted(scenario: keyof typeof SCENARIOS) {
  const firmware = firmwareOf(SCENARIOS[scenario], 'gw', 1);
  firmware.greet(AT);
  const send = (topic: string, payload: string) =>
    byTopic(firmware.obey(topic, payload, AT + 90_000).replies);
  return { firmware, send };
}

describe('Tasmota', () => {
  it('switches a relay, and remembers it', () => {
    const { firmware, send } = booted('warehouse');
    expect(send('cmnd/gw/Power1', 'OFF')).toEqual({
      'stat/gw/RESULT': { POWER1: 'OFF' },
      'stat/gw/POWER1': 'OFF',
    });
    expect(byTopic(firmware.report(AT))).toMatchObject({ 'tele/gw/STATE': { POWER1: 'OFF' } });
    expect(send('cmnd/gw/POWER', '')).toMatchObject({ 'stat/gw/POWER1': 'OFF' });
    expect(send('cmnd/gw/POWER', 'TOGGLE')).toMatchObject({ 'stat/gw/POWER1': 'ON' });
    expect(send('cmnd/gw/Power2', 'ON')).toEqual({ 'stat/gw/RESULT': { Command: 'Unknown' } });
  });

  it('switches a Zigbee plug, which then draws nothing', () => {
    const { send } = booted('warehouse');
    expect(send('cmnd/gw/ZbSend', '{"Device":"0x2C55","Endpoint":1,"Send":{"Power":0}}')).toMatchObject({
      'stat/gw/RESULT': { ZbSend: 'Done' },
      'tele/gw/SENSOR': { ZbReceived: { '0x2C55': { Power: 0, ActivePower: 0 } } },
    });
  });

  it('answers Status 0', () => {
    expect(booted('warehouse').send('cmnd/gw/Status', '0')).toMatchObject({
      'stat/gw/STATUS1': { StatusPRM: { BootCount: 1, Uptime: '0T00:01:30' } },
      'stat/gw/STATUS2': { StatusFWR: { Version: expect.any(String) } },
      'stat/gw/STATUS5': { StatusNET: { IPAddress: expect.stringMatching(/^192\.0\.2\./) } },
      'stat/gw/STATUS11': { StatusSTS: { UptimeSec: 90, POWER1: 'ON' } },
    });
  });

  it('sends INFO after a restart, but not after a reconnection', () => {
    const { firmware } = booted('warehouse');
    expect(byTopic(firmware.greet(AT))).toEqual({ 'tele/gw/LWT': 'Online' });
    expect(firmware.obey('cmnd/gw/Restart', '1', AT).restarts).toBe(true);
    expect(byTopic(firmware.greet(AT))).toMatchObject({ 'tele/gw/INFO3': { Info3: { BootCount: 2 } } });
  });
});

describe('Zigbee2MQTT', () => {
  it('answers a command with the new state', () => {
    expect(booted('office').send('zigbee2mqtt/gw/water_cooler_plug/set', '{"state":"OFF"}')).toMatchObject({
      'zigbee2mqtt/gw/water_cooler_plug': { state: 'OFF', power: 0 },
    });
  });

  it.each([
    ['water_cooler_plug', '{"state":"OFF"}'],
    ['water_cooler_plug/set', 'not JSON'],
    ['kitchen_gas/set', '{"state":"OFF"}'],
  ])('ignores %s %s', (path, payload) => {
    expect(booted('office').send(`zigbee2mqtt/gw/${path}`, payload)).toEqual({});
  });
});
