import { pagesOfPdf, type Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { act, fill, follow, press, search, select } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { axeViolations } from '../../test/axe.ts';
import { mailTo } from './mail.ts';
import { download } from './paperwork.ts';
import type { Person } from './person.ts';
import { type Fridge, ON_CALL, OWNER, RULE } from './pharmacy-setup.ts';

const timelineOf = ({ page }: Person) => textOf(page.getByRole('region', { name: 'Timeline' }));

export async function warmProbe({ main, goTo, look }: Person, fridge: Fridge, stack: Stack) {
  await goTo('Dashboard');
  await expect.poll(main).toContain('No alarm is firing');
  await fridge.report(9.5);

  const { subject } = await mailTo(stack, OWNER, RULE);
  expect(subject).toBe(`CRITICAL: ${RULE} (9.5 °C, Vaccine fridge)`);
  await expect.poll(main).toContain('1 alarm is firing');
  await look('pharmacy-13-dashboard-in-alarm');
}

/** Gives the link in the e-mail to the pharmacist on call. */
export async function letItEscalate({ page, goTo }: Person, stack: Stack) {
  await goTo('Alarms');
  await select(page, 'State', 'Open');
  const { subject, link } = await mailTo(stack, ON_CALL);
  expect(subject).toBe(`CRITICAL (unacknowledged): ${RULE} (9.5 °C, Vaccine fridge)`);
  return link;
}

export async function snooze({ page, main, look }: Person) {
  await act(page, RULE, 'Snooze');
  await press(page, 'Snooze');
  await expect.poll(main).toMatch(/out of range .*Firing Snoozed until/);
  await look('pharmacy-14-alarms');
  await follow(page, RULE);
}

export async function acknowledgeFromMail({ page, main, look }: Person, link: string) {
  await page.goto(link);
  await expect.poll(main).toContain('Nobody has acknowledged it yet. Temperature 9.5 °C');
  // Opening the link has changed nothing.
  await page.reload();
  await expect.poll(main).toContain('Nobody has acknowledged it yet.');
  await page.getByLabel('Cause').fill('Door ajar');
  expect(await axeViolations(page)).toEqual([]);
  await look('pharmacy-15-acknowledge');
  await press(page, 'Acknowledge');
  await expect.poll(main).toContain('Acknowledged by Pharmacist on call');
  await look('pharmacy-16-acknowledged');
}

export async function addNote(owner: Person) {
  const { page, look } = owner;
  await expect
    .poll(timelineOf(owner))
    .toMatch(
      /9\.5 °C .*Alarm raised .*E-mail .*Snoozed .*Acknowledged .*through the link .*Cause: Door ajar/,
    );
  expect(await timelineOf(owner)()).toContain('Escalated after 6 sec');
  const badge = page.getByRole('link', { name: 'Alarms' }).getByRole('status');
  await expect.poll(() => badge.getAttribute('aria-label')).toBe('0 firing, 1 acknowledged');
  await page.getByRole('img', { name: 'highest 9.5 °C' }).waitFor();
  await press(page, 'Add a note');
  await page.getByLabel('Action taken').fill('Moved the stock');
  await page.keyboard.press('Enter');
  await expect.poll(timelineOf(owner)).toContain('Action taken: Moved the stock');
  await look('pharmacy-17-alarm');
}

export async function coolDown(owner: Person, fridge: Fridge, stack: Stack) {
  await fridge.report(5);
  await expect.poll(timelineOf(owner)).toContain('Ended: Back to normal');
  for (const address of [OWNER, ON_CALL]) await mailTo(stack, address, `Resolved: ${RULE} (5 °C`);
}

export async function unplug({ main, goTo, look }: Person, fridge: Fridge, stack: Stack) {
  await goTo('Dashboard');
  fridge.unplug();
  const { subject, text } = await mailTo(stack, OWNER, 'Gateway offline');
  expect(subject).toBe('Alarm: Gateway offline (Vaccine fridge)');
  expect(text).toContain('Its sensors: DS18B20');
  await expect.poll(main).toMatch(/1 alarm is firing .*Gateway offline/);
  await look('pharmacy-18-dashboard-offline');
}

/** Gives the PDF's text. */
export async function printColdChainReport({ page, main, goTo, look }: Person) {
  await goTo('Reports');
  await expect.poll(main).toContain('No reports yet');
  await look('pharmacy-19-reports');
  await page.getByRole('link', { name: 'Cold chain' }).click();
  await fill(page, { Name: 'Monthly fridge log' });
  await search(page, 'Add a sensor', 'DS18', 'DS18B20 · Temperature · Vaccine fridge');
  await select(page, 'Period', 'This month');
  await look('pharmacy-20-report-form');
  await press(page, 'Save report');
  await expect.poll(main).toMatch(/Lowest 4\.50 °C .*Highest 9\.50 °C/);
  expect(await main()).toContain(
    'Cause: Door ajar (Pharmacist on call) Action: Moved the stock (Sample Owner)',
  );
  await look('pharmacy-21-report');

  return (await pagesOfPdf(await download(page, 'Download as PDF'))).join(' ');
}
