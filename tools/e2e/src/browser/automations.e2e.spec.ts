import { beforeAll, expect, it } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { type Customer, signIn } from '../test/customer.ts';
import { act, press, select } from './controls.ts';
import { runProduct, textOf } from './visit.ts';

const product = runProduct();
let owner: Customer;

beforeAll(async () => {
  owner = await signIn(product.stack());
});

it('back-tests a rule as it is typed, and warns before a change closes its alarm', async () => {
  const { report, history } = await owner.fridge();
  for (const celsius of [9, 5, 9.5]) await report(celsius);
  await expect.poll(history).toHaveLength(4);
  await expect.poll(async () => (await owner.call('GET', '/api/v1/coverage')).text).toContain('DS18B20');

  const { page, main, openSignedIn, faults } = await product.newVisit();
  const field = (name: string) => page.getByRole('textbox', { name });
  const backTest = textOf(page.getByRole('region', { name: 'In the last 30 days' }));
  const dialog = textOf(page.getByRole('alertdialog').or(page.getByRole('dialog')));
  const row = textOf(page.getByRole('row', { name: 'Vaccine fridge' }));

  await openSignedIn('/en/backend/automations/coverage');
  await page.getByRole('link', { name: 'DS18B20' }).click();
  await select(page, 'Start from a preset', 'Vaccine fridge out of range');
  await expect
    .poll(main)
    .toContain('At “DS18B20”: if Temperature is outside 2 °C to 8 °C for at least 10 min, raise an alarm');
  await expect.poll(backTest).toContain('would have raised no alarm');
  await field('For at least').fill('');
  await expect.poll(backTest).toMatch(/would have raised 2 alarms\. It would have sent \d e-mails?/);
  await page.getByRole('img', { name: 'Temperature at DS18B20, with 2 alarms marked' }).waitFor();
  await press(page, 'Remove: Send an e-mail');
  await expect.poll(backTest).toContain('Nobody would have been told of 2 alarms');

  await field('Minimum').fill('20');
  await press(page, 'Save rule');
  await expect.poll(() => field('Minimum').getAttribute('aria-invalid')).toBe('true');
  expect(await axeViolations(page, 'main')).toEqual([]);
  await field('Minimum').fill('2');
  await press(page, 'Add an action');
  await page.getByRole('menuitem', { name: 'Tell the owners' }).click();
  await press(page, 'Save rule');
  await expect.poll(row).toMatch(/and tell the owners\. Critical 1 sensor Fridge 1 open alarm/);

  await page.getByRole('link', { name: 'Vaccine fridge' }).click();
  await field('Maximum').fill('9,2');
  await press(page, 'Save rule');
  await expect.poll(dialog).toContain('Its open alarm will be closed');
  await press(page, 'Yes, Save');
  await expect.poll(row).toMatch(/2 °C to 9\.2 °C.* 1 open alarm/);

  await page.getByRole('row', { name: 'Vaccine fridge' }).locator('label').click();
  await press(page, 'Yes, Deactivate');
  await expect.poll(row).toContain('Inactive');
  await act(page, 'Vaccine fridge', 'Delete');
  await press(page, 'Yes, Delete');
  await expect.poll(row).toBe('');
  expect(faults).toEqual([]);
});

it('plans maintenance, finds it in the coverage, and ends it', async () => {
  const { page, openSignedIn, faults } = await product.newVisit();
  const row = textOf(page.getByRole('row', { name: 'Rewiring' }));

  await openSignedIn('/en/backend/automations/maintenance');
  await press(page, 'Plan maintenance');
  await page.getByRole('textbox', { name: 'Name' }).fill('Rewiring');
  await select(page, 'Applies to', 'The whole company');
  await select(page, 'Ends', 'When someone ends it');
  await press(page, 'Save');
  await expect.poll(row).toMatch(/The whole company .*with no end Stay live In progress/);

  await page.getByRole('link', { name: 'Coverage' }).click();
  await page.getByRole('link', { name: 'Rewiring' }).waitFor();
  expect(await axeViolations(page, 'main')).toEqual([]);
  await page.getByRole('link', { name: 'Rewiring' }).click();
  await press(page, 'End now');
  await expect.poll(row).toContain('Ended');
  expect(faults).toEqual([]);
});
