import { expect } from 'vitest';
import { fill, press, select } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { sitesShownTo } from './factory-manager.ts';
import { followInPage } from './paperwork.ts';
import type { Person } from './person.ts';

export async function addRuleForAllSites({ page, goTo, look }: Person) {
  await goTo('Automations');
  await followInPage(page, 'Add rule');
  await fill(page, { Name: 'Cabinet too hot' });
  await select(page, 'Applies to', 'The whole company');
  await page.getByRole('combobox', { name: 'Reading' }).fill('Temperature');
  const reading = page.getByRole('option', { name: 'Temperature', exact: true });
  // On a touch screen the list stays transparent until the keyboard has had time to open.
  await expect
    .poll(() => reading.evaluate((option) => option.checkVisibility({ opacityProperty: true })))
    .toBe(true);
  await reading.click();

  const backTest = textOf(page.getByRole('region', { name: 'In the last 30 days' }));
  await page.getByRole('textbox', { name: 'Limit' }).fill('55');
  await expect.poll(backTest).toContain('would have raised no alarm');
  await page.getByRole('textbox', { name: 'Limit' }).fill('45');
  await expect
    .poll(backTest)
    .toMatch(
      /would have raised 10 alarms.*cabinet \(Panel of Plant \d\d\) · 1 alarm.*for 10 of the 40 that it watches/,
    );
  await look('factory-08-back-test');

  await press(page, 'Save rule');
  await expect.poll(textOf(page.getByRole('row', { name: 'Cabinet too hot' }))).toContain('40 sensors');
  await look('factory-09-rules');
}

export async function seeAlarmsAt(owner: Person, sites: string[]) {
  const { page, main, goTo, look } = owner;
  await goTo('Dashboard');
  await expect.poll(main).toContain(`${sites.length} alarms are firing`);
  await look('factory-10-overview');
  await goTo('Alarms');
  await page.getByRole('heading', { name: 'Alarms', level: 1 }).waitFor();
  await expect.poll(sitesShownTo(owner)).toEqual(sites);
  await look('factory-11-alarms');
}
