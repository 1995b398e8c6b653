import { type Gateway, type Sensor, SENSOR_CATEGORIES, SENSOR_TYPES, sensorTypeOf } from '@valvur/contracts';
import { startStack, type TestStack } from '@valvur/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Customer, signIn } from './test/customer.ts';

const DAY_MS = 86_400_000;

let stack: TestStack;
let customer: Customer;
let sensors: Sensor[];
let startedAt: number;
beforeAll(async () => {
  startedAt = Date.now();
  stack = await startStack({ demo: true });
  customer = await signIn(stack);
  sensors = await customer.list('sensors?limit=1000');
});
afterAll(() => stack?.stop());

it('has every sensor type and category, and one sensor that asks for a category', () => {
  expect(new Set(sensors.map(({ kinds }) => sensorTypeOf(kinds)))).toEqual(
    new Set(Object.keys(SENSOR_TYPES)),
  );
  expect(sensors.map(({ category }) => category)).toEqual(expect.arrayContaining([...SENSOR_CATEGORIES]));
  expect(sensors.filter(({ needsCategory }) => needsCategory)).toMatchObject([{ name: 'Beside the sump' }]);
});

it('has readings on each of the last 30 days, for every sensor', async () => {
  const [from, to] = [startedAt - 31 * DAY_MS, startedAt].map((time) => new Date(time).toISOString());
  for (const { id, key, kinds } of sensors) {
    const kind = kinds.find((each) => each !== 'Tamper');
    const countDays = async () => {
      const { body } = await customer.call(
        'GET',
        `/api/v1/readings/chart?sensorId=${id}&kind=${kind}&from=${from}&to=${to}`,
      );
      return new Set(body.points.map(({ at }: { at: string }) => at.slice(0, 'YYYY-MM-DD'.length))).size;
    };
    await expect.poll(countDays, { message: key, timeout: 60_000 }).toBeGreaterThanOrEqual(30);
  }
});

it('has nothing rejected, and no alarm raised by its history', async () => {
  for (const { id } of await customer.list('gateways')) {
    expect(await customer.list(`rejections?gatewayId=${id}`)).toEqual([]);
  }
  const alarms: { firedAt: string }[] = await customer.list('alarms');
  expect(alarms.filter(({ firedAt }) => Date.parse(firedAt) < startedAt)).toEqual([]);
});

it('confirms a command to each relay and plug', async () => {
  const switchable = sensors.filter((sensor) => sensor.switchable);
  expect(new Set(switchable.map(({ source }) => source))).toEqual(
    new Set(['tasmota', 'tasmota-zigbee', 'zigbee2mqtt']),
  );

  for (const { id: sensorId, key } of switchable) {
    const { id } = await customer.create('commands', { type: 'switch', sensorId, on: false });
    const command = async () => (await customer.call('GET', `/api/v1/commands/${id}`)).body;
    await expect.poll(command, { message: key }).toMatchObject({ state: 'confirmed' });
    expect(await customer.list(`readings/latest?sensorIds=${sensorId}`)).toContainEqual(
      expect.objectContaining({ kind: 'Switch', value: 0 }),
    );
  }
});

it.each(['status', 'restart'])('confirms a %s command', async (type) => {
  const gateways: Gateway[] = await customer.list('gateways');
  const gateway = gateways.find(({ name }) => name === 'Server room');
  expect(gateway).toMatchObject({ online: true, version: expect.stringContaining('tasmota') });

  const { id } = await customer.create('commands', { type, gatewayId: gateway!.id });

  const command = async () => (await customer.call('GET', `/api/v1/commands/${id}`)).body;
  await expect.poll(command, { timeout: 30_000 }).toMatchObject({ state: 'confirmed' });
});
