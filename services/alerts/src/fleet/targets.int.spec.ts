import { randomUUID } from 'node:crypto';
import { EventFeeds } from '@valvur/kit';
import { expect, it, vi } from 'vitest';
import { startAlerts } from '../test/start-alerts.ts';
import { SensorHandler } from './sensor.handler.ts';

it('waits for a sensor that has reported while devices is behind, but not for a wrong id', async () => {
  const { get, rule, report, event, gatewayId } = await startAlerts();
  const feeds = vi.spyOn(get(EventFeeds), 'catchUp');
  const sensorId = randomUUID();
  const copy = event(sensorId, { gatewayId, name: 'New', source: 'senml', kinds: ['Temperature'] });
  // Devices records the sensor only when it has been asked for the tenth time.
  feeds.mockImplementation(async () => {
    if (feeds.mock.calls.length === 10) await get(SensorHandler).copy(copy);
  });

  await expect(rule({ sensorId })).rejects.toMatchObject({ code: 'sensor_not_found' });
  report(5, sensorId);

  expect(await rule({ sensorId })).toMatchObject({ sensorName: 'New' });
});
