import type { Stack } from '@valvur/testing';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { field, fill, follow, press, search, select } from '../../browser/controls.ts';
import { connectAsShown, nameGateway } from '../../browser/gateway-wizard.ts';
import { textOf } from '../../browser/visit.ts';
import { mailTo } from './mail.ts';
import type { Person } from './person.ts';

export const OWNER = 'owner@pharmacy.example';
export const ON_CALL = 'on-call@pharmacy.example';
export const RULE = 'Vaccine fridge out of range';

export async function signUp({ page, main, look }: Person, stack: Stack) {
  await page.goto('/en');
  await look('pharmacy-01-home');
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
  await follow(page, 'Create an account');
  await fill(page, {
    'Full name': 'Sample Owner',
    'Company name': 'Sample Pharmacy',
    'E-mail or phone': OWNER,
    Password: 'a sample pass phrase',
  });
  await look('pharmacy-02-sign-up');
  await press(page, 'Create my account');
  await expect.poll(main).toContain(OWNER);

  await page.goto((await mailTo(stack, OWNER)).link);
  await press(page, 'Continue');
  await expect.poll(main).toContain('Add your first gateway');
  await look('pharmacy-03-empty-dashboard');
}

/** A Tasmota gateway with one probe. */
export async function connectFridge({ page, main, look }: Person) {
  await follow(page, 'Add a gateway');
  await field(page, 'Name').waitFor();
  await look('pharmacy-04-gateway-details');
  await nameGateway(page, 'Vaccine fridge');
  await look('pharmacy-05-gateway-set-up');
  const { client, code } = await connectAsShown(page);
  const report = (Temperature: number) =>
    client.publishAsync(`tele/${code}/SENSOR`, JSON.stringify({ DS18B20: { Temperature } }), { qos: 1 });

  await report(4.5);
  await expect.poll(main).toMatch(/DS18B20 .*4\.5 °C/);
  await look('pharmacy-06-first-reading');
  await press(page, 'Go to the gateway');
  await expect.poll(main).toContain('Vaccine fridge Online');
  await look('pharmacy-07-gateway');

  // A pulled plug says no goodbye.
  return { report, unplug: () => client.stream.destroy() };
}

export type Fridge = Awaited<ReturnType<typeof connectFridge>>;

export async function applyPreset({ page, main, goTo, look }: Person) {
  await goTo('Dashboard');
  await follow(page, 'Add a rule');
  await select(page, 'Start from a preset', RULE);
  await search(page, 'Sensor', 'DS18', 'DS18B20 · Vaccine fridge');
  await expect
    .poll(main)
    .toContain(
      `if Temperature is outside 2 °C to 8 °C for at least 10 min, raise an alarm and e-mail ${OWNER}`,
    );
  await expect.poll(main).toContain('would have raised no alarm');
  await look('pharmacy-08-preset');

  // A slip of the thumb loses nothing.
  await page.getByRole('main').getByRole('link', { name: 'Automations' }).click();
  await press(page, 'Keep editing');
  await fill(page, { 'For at least': '0.02' });
  await press(page, 'Save rule');
  await expect
    .poll(textOf(page.getByRole('row', { name: RULE })))
    .toMatch(/at least 1 sec.* Critical 1 sensor/);
  await look('pharmacy-09-rules');
}

/** The company began with this rule, which sits out a short power cut. */
export async function shortenOfflineRule({ page, main }: Person) {
  await follow(page, 'Gateway offline');
  await expect.poll(main).toContain('if the gateway is offline for at least 10 min');
  await fill(page, { 'For at least': '0.02' });
  await press(page, 'Save rule');
  await expect.poll(textOf(page.getByRole('row', { name: 'Gateway offline' }))).toContain('at least 1 sec');
}

export async function escalateToOnCall({ page, main, goTo, look }: Person) {
  await goTo('Notifications');
  await follow(page, 'Contacts');
  await press(page, 'Add contact');
  await fill(page, { Name: 'Pharmacist on call', 'E-mail': ON_CALL });
  await look('pharmacy-10-contact');
  await press(page, 'Save');
  await expect.poll(main).toContain(ON_CALL);

  await follow(page, 'Scenarios');
  await follow(page, 'Add scenario');
  await fill(page, { Name: 'Cold chain' });
  await addRecipient(page, 'Sample Owner', 'Member');
  await press(page, 'Add a step');
  expect(await field(page, 'If not acknowledged within').inputValue()).toBe('15');
  await fill(page, { 'If not acknowledged within': '0.1' });
  await addRecipient(page, 'Pharmacist on call', 'Contact');
  await look('pharmacy-11-scenario');
  await press(page, 'Save');
  await expect.poll(textOf(page.getByRole('row', { name: 'Cold chain' }))).toContain('1 escalation step');
  await look('pharmacy-12-scenarios');
}

async function addRecipient(page: Page, name: string, type: string) {
  await search(page, 'Add a recipient', name, `${name} · ${type}`);
  await page.getByRole('group', { name }).waitFor();
}
