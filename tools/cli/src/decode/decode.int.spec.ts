import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { firmwareOf, SCENARIOS } from '@valvur/simulator';
import { VALVUR_MAIN } from '@valvur/testing';
import { expect, it } from 'vitest';

const CASES_FILE = fileURLToPath(import.meta.resolve('@valvur/contracts/fixtures/gateway-cases.jsonl'));

const parseLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const lineOf = (dialect: string, topic: string, body: unknown) =>
  JSON.stringify({ dialect, topic, payload: JSON.stringify(body) });

const DOOR = lineOf('zigbee2mqtt', 'zigbee2mqtt/dış_kapı', { contact: false, note: '\u2028' });
const DOOR_OPEN = { readings: [{ sensor: 'dış_kapı', kind: 'Contact', value: 1 }], facts: {}, rejected: [] };

function decode(input: string | Buffer, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [VALVUR_MAIN, 'decode', ...args], {
    input,
    encoding: 'utf8',
  });
  return { status, results: parseLines(stdout), stderr };
}

it("prints a line for each of a file's messages", () => {
  const cases = parseLines(readFileSync(CASES_FILE, 'utf8'));
  expect(decode('', CASES_FILE)).toMatchObject({
    status: 0,
    stderr: '',
    results: cases.map(({ readings, facts = {} }) => ({
      facts,
      readings: expect.arrayContaining(
        readings.map((reading: { value: number }) => ({
          ...reading,
          value: expect.closeTo(reading.value, 3),
        })),
      ),
    })),
  });
});

it('reads a byte order mark, any line ending and empty lines', () => {
  expect(decode(`\uFEFF${DOOR}\r\n\r\n ${DOOR} \r${DOOR}`)).toEqual({
    status: 0,
    stderr: '',
    results: [DOOR_OPEN, DOOR_OPEN, DOOR_OPEN],
  });
});

it('takes a dialect as people spell it', () => {
  expect(decode(DOOR.replace('"zigbee2mqtt"', '" Zigbee2MQTT"')).results).toEqual([DOOR_OPEN]);
});

it('names a line that it cannot read, keeps its place, and goes on', () => {
  const { status, results, stderr } = decode(['not JSON', lineOf('lora', 'a', 1), DOOR].join('\n'));
  expect(status).toBe(1);
  expect(results).toMatchObject([
    { readings: [], error: expect.any(String) },
    { readings: [], error: expect.any(String) },
    DOOR_OPEN,
  ]);
  expect(stderr).toMatch(/^Line 1: It is not JSON.*\nLine 2: "dialect" must be one of/);
});

it('asks for UTF-8 instead of misreading a name', () => {
  const inWindows1254 = Buffer.from(lineOf('zigbee2mqtt', 'zigbee2mqtt/kapý', { contact: false }), 'latin1');
  expect(decode(inWindows1254)).toMatchObject({
    status: 1,
    results: [{ readings: [] }],
    stderr: expect.stringContaining('UTF-8'),
  });
});

it.each([
  [`${CASES_FILE}.missing`, 'no such file'],
  [dirname(CASES_FILE), 'it is a folder'],
])('says why it cannot open %s', (file, cause) => {
  expect(decode('', file)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

it("applies the server's size limit, and a device list's units", () => {
  const plug = {
    ieee_address: '0x01',
    friendly_name: 'plug',
    definition: { exposes: [{ property: 'power', unit: 'kW' }] },
  };
  const padding = 'x'.repeat(256 * 1024);
  const lines = [
    lineOf('zigbee2mqtt', 'zigbee2mqtt/bridge/devices', [{ ...plug, padding }]),
    lineOf('zigbee2mqtt', 'zigbee2mqtt/plug', { power: 2, padding }),
    lineOf('zigbee2mqtt', 'zigbee2mqtt/plug', { power: 2 }),
  ];
  expect(decode(lines.join('\n'))).toMatchObject({
    status: 0,
    results: [
      { rejected: [] },
      { readings: [], rejected: [{ reason: 'too_large' }] },
      { readings: [{ kind: 'Power', value: 2000 }] },
    ],
  });
});

it.each(Object.entries(SCENARIOS))(
  'finds in the messages of the simulated %s what its devices measured',
  (_name, scenario) => {
    const moment = { seed: 1, at: Date.UTC(2026, 0, 1) };
    const firmware = firmwareOf(scenario, 'code', moment.seed);
    const lines = [...firmware.greet(moment.at), ...firmware.report(moment.at)].map(({ topic, payload }) =>
      JSON.stringify({ dialect: scenario.dialect, topic: topic.replace('/code/', '/'), payload }),
    );
    const measured = scenario.devices.flatMap(({ key, read }) =>
      Object.entries(read(moment, true)).map(([kind, value]) => ({ sensor: key, kind, value })),
    );

    const { results } = decode(lines.join('\n'));

    expect(results.flatMap(({ readings }) => readings)).toEqual(expect.arrayContaining(measured));
    expect(results.flatMap(({ rejected }) => rejected)).toEqual([]);
  },
);
