import { connectAsync, type MqttClient } from 'mqtt';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { fill, press, shown } from './controls.ts';

/** Sends the wizard's first step, and waits for the set-up. */
export async function nameGateway(page: Page, name: string): Promise<void> {
  await fill(page, { Name: name });
  await press(page, 'Add and continue');
  await page.getByRole('heading', { name: `Connect ${name}` }).waitFor();
}

/** Connects a real MQTT client with nothing but what the wizard shows, and sees the wizard notice it. */
export async function connectAsShown(page: Page): Promise<{ client: MqttClient; code: string }> {
  const code = await shown(page, 'User name');
  const client = await connectAsync({
    host: await shown(page, 'MQTT host'),
    port: Number(await shown(page, 'Port')),
    clientId: await shown(page, 'Client ID'),
    username: code,
    password: await shown(page, 'Password'),
    reconnectPeriod: 0,
  });
  onTestFinished(() => client.endAsync(true));

  await press(page, 'Watch it connect');
  await page.getByText('It has connected').waitFor();
  return { client, code };
}
