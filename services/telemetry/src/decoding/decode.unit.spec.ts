import { DIALECTS, Fault, GatewayFacts, Name } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from './decode.ts';
import type { Decoded } from './decoded.ts';
import { CASES, CONTEXT, decoding } from './test/decoding.ts';

describe("real gateways' messages", () => {
  it.each(CASES)('$id', ({ dialect, topic, payload, readings, absent = [], facts = {} }) => {
    const decoded = decoding(dialect, topic, payload);
    const absentOnes = decoded.values.filter(([key, kind]) =>
      absent.some((one) => one.sensor === key && one.kind === kind),
    );

    expect(decoded.values).toEqual(
      expect.arrayContaining(
        readings.map(({ sensor, kind, value }) => [sensor, kind, expect.closeTo(value, 3)]),
      ),
    );
    expect(absentOnes).toEqual([]);
    expect(decoded.facts).toMatchObject(facts);
    expect(decoded.facts.online).toBe((facts as Decoded['facts']).online);
  });
});

describe('any input', () => {
  const WORDS =
    `Device Name Id Address Power Power2 Temperature RMSCurrent ActivePower RMSVoltage ZoneStatus ZbReceived
    Endpoint 0x1234 COUNTER C1 ANALOG A0 Switch1 Action POWER TempUnit F PressureUnit Pressure mmHg StatusSNS StatusNET
    StatusSTS StatusPRM Info2 Ethernet Wifi Signal SSId Uptime UptimeSec BootCount RestartReason Reason Module Hostname
    IPAddress state state_l1 ON voltage pressure contact power_factor version coordinator type friendly_name
    ieee_address definition exposes features property unit bn bt bu bv n u t v vb kind Cel Pa J
    __proto__ constructor toString valueOf hasOwnProperty`.split(/\s+/);
  const TOPICS = [
    ...new Set(CASES.map(({ topic }) => topic)),
    'zigbee2mqtt/bridge/devices',
    'zigbee2mqtt/bridge/info',
    'zigbee2mqtt/constructor',
    'stat/gw/STATUS0',
    'tele/gw/__proto__',
  ];

  // Written as text, since `JSON.stringify` cannot say 1e999 or nan.
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...WORDS), weight: 6 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
  );
  const text = word.map((value) => JSON.stringify(value));
  const scalar = fc.oneof(
    text,
    fc.integer({ min: -2, max: 300 }).map(String),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.constantFrom(
      '1e999',
      '-1e999',
      '1.7e308',
      '-1.7e308',
      'null',
      'true',
      'false',
      '"\\ud800"',
      '"\\u0000"',
    ),
  );
  const objectOf = (value: fc.Arbitrary<string>) =>
    fc
      .array(fc.tuple(text, value), { maxLength: 8 })
      .map((pairs) => `{${pairs.map((pair) => pair.join(':')).join()}}`);
  const arrayOf = (value: fc.Arbitrary<string>) =>
    fc.array(value, { maxLength: 3 }).map((items) => `[${items.join()}]`);
  const nested = (value: fc.Arbitrary<string>) => fc.oneof(scalar, objectOf(value), arrayOf(value));

  const generated = fc.record({
    dialect: fc.constantFrom(...DIALECTS),
    topic: fc.oneof(fc.constantFrom(...TOPICS), fc.constantFrom(...TOPICS), fc.string({ unit: 'binary' })),
    payload: fc.oneof(
      objectOf(nested(nested(scalar))),
      arrayOf(objectOf(scalar)),
      fc.string({ unit: 'binary' }),
    ),
  });
  const damaged = fc
    .tuple(fc.constantFrom(...CASES), fc.nat(200), fc.nat(5), fc.string())
    .map(([one, at, cut, inserted]) => ({
      ...one,
      payload: one.payload.slice(0, at) + inserted + one.payload.slice(at + cut),
    }));
  const withOtherValues = fc
    .tuple(
      fc.constantFrom(...CASES),
      fc.array(fc.option(nested(scalar), { freq: 2 }), { minLength: 20, maxLength: 20 }),
    )
    .map(([one, values]) => {
      const left = [...values];
      return {
        ...one,
        payload: one.payload.replace(/(?<=":)("[^"]*"|[-\w.]+)/g, (old) => left.pop() ?? old),
      };
    });

  function unstorablePartsOf({ readings, rejected, facts, zigbeeDevices = [] }: Decoded) {
    const names = [
      ...readings.flatMap(({ sensor, kind }) => [sensor.key, sensor.name, kind]),
      ...rejected.flatMap(({ sensor, kind }) => [sensor, kind]),
      ...zigbeeDevices.flatMap(({ address, name, units }) => [
        address,
        name,
        ...Object.entries(units).flat(),
      ]),
      ...Object.values(facts),
    ].filter((name) => typeof name === 'string');
    return [
      ...names.filter((name) => Name.safeParse(name).data !== name),
      ...readings.filter(
        ({ value, atMicros = 0 }) => !Number.isFinite(value) || !Number.isSafeInteger(atMicros),
      ),
      ...rejected.filter((fault) => !Fault.safeParse(fault).success),
      ...[facts.bootCount ?? 0, facts.uptimeSeconds ?? 0].filter((count) => count < 0 || count >= 2 ** 31),
      ...(GatewayFacts.partial().safeParse(facts).error?.issues ?? []),
    ];
  }

  it.each([
    ['made of the words that decoders look for', generated],
    ['a real message with a piece replaced', damaged],
    ['a real message with other values', withOtherValues],
  ])('that is %s never throws, and yields only what can be stored', async (_what, messages) => {
    await fc.assert(
      fc.property(messages as typeof generated, ({ dialect, topic, payload }) => {
        expect(unstorablePartsOf(decode(dialect, topic, payload, CONTEXT))).toEqual([]);
      }),
      { seed: 1, numRuns: 1_500 },
    );
  });

  const DEEP_ARRAY = '['.repeat(100_000) + ']'.repeat(100_000);

  it.each([
    ['tasmota', 'tele/gw/SENSOR', `{"a":${DEEP_ARRAY}}`],
    ['tasmota', 'stat/gw/RESULT', `${'{"a":'.repeat(17)}1${'}'.repeat(17)}`],
    ['zigbee2mqtt', 'zigbee2mqtt/plug', `{"power":1,"a":${DEEP_ARRAY}}`],
    ['senml', 'senml/gw/pack', `[{"n":"a","v":1,"x":${DEEP_ARRAY}}]`],
  ] as const)('that is nested too deeply is rejected whole: %s %s', (dialect, topic, payload) => {
    expect(decoding(dialect, topic, payload)).toMatchObject({
      values: [],
      rejected: [{ reason: 'too_deep' }],
    });
  });

  it.each([
    ['tasmota', 'tele/gw/SENSOR', { ENERGY: { Power: [1, 2, 3] } }],
    ['zigbee2mqtt', 'zigbee2mqtt/plug', { power: 1, current: 2, energy: 3 }],
    [
      'senml',
      'senml/gw/pack',
      [
        { bn: 'a', v: 1 },
        { v: 2, t: -1 },
        { v: 3, t: -2 },
      ],
    ],
  ] as const)('with too many readings is rejected whole: %s', (dialect, topic, body) => {
    expect(decoding(dialect, topic, body, { maxReadings: 3 }).values).toHaveLength(3);
    expect(decoding(dialect, topic, body, { maxReadings: 2 })).toMatchObject({
      values: [],
      rejected: [{ reason: 'too_many_readings' }],
    });
  });

  // Each would outlast the test's time limit if a decoder rescanned its input.
  it.each([
    '"'.repeat(250_001),
    `"${'x'.repeat(250_000)}`,
    `{"a":${' '.repeat(250_000)}`,
    ','.repeat(250_000),
    JSON.stringify({
      Device: '0x1',
      ...Object.fromEntries(Array.from({ length: 999 }, (_, n) => [`Power${n}`, 1])),
    }),
    JSON.stringify({ ['1'.repeat(120_000)]: { ['_l1'.repeat(30_000)]: Array(10_000).fill(1) } }),
    JSON.stringify([
      { bn: 'x'.repeat(120_000), bu: 'y'.repeat(50_000) },
      ...Array.from({ length: 10_000 }, () => ({ v: 1 })),
    ]),
  ])('that is built to be slow is decoded, case %#', (payload) => {
    const results = [
      decoding('tasmota', 'tele/gw/SENSOR', payload),
      decoding('zigbee2mqtt', 'zigbee2mqtt/plug', payload),
      decoding('senml', 'senml/gw/pack', payload),
    ];
    expect(results.flatMap(unstorablePartsOf)).toEqual([]);
  });
});
