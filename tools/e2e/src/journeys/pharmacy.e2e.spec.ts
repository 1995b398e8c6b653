import { expect, it } from 'vitest';
import { act, field, fill, press, search, select } from '../browser/controls.ts';
import { menuEntry, joinProduct, textOf } from '../browser/visit.ts';
import { axeViolations } from '../test/axe.ts';
import { signIn, signInAsStranger } from '../test/customer.ts';
import { mailTo } from './test/mail.ts';
import { arrive } from './test/person.ts';
import {
  acknowledgeFromMail,
  addNote,
  coolDown,
  letItEscalate,
  printColdChainReport,
  snooze,
  unplug,
  warmProbe,
} from './test/pharmacy-alarms.ts';
import {
  applyPreset,
  connectFridge,
  escalateToOnCall,
  RULE,
  shortenOfflineRule,
  signUp,
} from './test/pharmacy-setup.ts';
import { zoneWhereItIs } from './test/zones.ts';

const product = joinProduct();

it('takes a pharmacy from signing up, through a warm fridge and a pulled plug, to its report', async () => {
  const stack = product.stack();
  // The company takes the browser's zone, and no month ends around noon.
  const owner = await arrive(product, 'phone', { timezoneId: zoneWhereItIs(12) });
  const onCall = await arrive(product, 'phone');

  await signUp(owner, stack);
  const fridge = await connectFridge(owner);
  await applyPreset(owner);
  await shortenOfflineRule(owner);
  await escalateToOnCall(owner);

  await warmProbe(owner, fridge, stack);
  const link = await letItEscalate(owner, stack);
  await snooze(owner);
  await acknowledgeFromMail(onCall, link);
  await addNote(owner);
  await coolDown(owner, fridge, stack);

  await unplug(owner, fridge, stack);
  const pdf = await printColdChainReport(owner);
  const heading = ['Monthly fridge log', 'Sample Pharmacy', '2 … 8 °C'];
  const incident = ['9.50 °C', RULE, 'Pharmacist on call', 'Door ajar', 'Moved the stock'];
  for (const words of [...heading, ...incident]) expect(pdf).toContain(words);
}, 300_000);

it('back-tests a rule as it is typed, and warns before a change closes its alarm', async () => {
  const owner = await signIn(product.stack());
  const { report, history } = await owner.fridge();
  for (const celsius of [9, 5, 9.5]) await report(celsius);
  await expect.poll(history).toHaveLength(4);
  await expect.poll(async () => (await owner.call('GET', '/api/v1/coverage')).text).toContain('DS18B20');

  const { page, main, openSignedIn, faults } = await product.newVisit();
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
  await field(page, 'For at least').fill('');
  await expect.poll(backTest).toMatch(/would have raised 2 alarms\. It would have sent \d e-mails?/);
  await page.getByRole('img', { name: 'Temperature at DS18B20, with 2 alarms marked' }).waitFor();
  await press(page, 'Remove: Send an e-mail');
  await expect.poll(backTest).toContain('Nobody would have been told of 2 alarms');

  await field(page, 'Minimum').fill('20');
  await press(page, 'Save rule');
  await expect.poll(() => field(page, 'Minimum').getAttribute('aria-invalid')).toBe('true');
  expect(await axeViolations(page, 'main')).toEqual([]);
  await field(page, 'Minimum').fill('2');
  await press(page, 'Add an action');
  await page.getByRole('menuitem', { name: 'Tell the owners' }).click();
  await press(page, 'Save rule');
  await expect.poll(row).toMatch(/and tell the owners\. Critical 1 sensor Fridge 1 open alarm/);

  await page.getByRole('link', { name: 'Vaccine fridge' }).click();
  await field(page, 'Maximum').fill('9,2');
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

it('follows a test reading to its message, and tells a closed alarm from an all-clear', async () => {
  const stack = product.stack();
  const owner = await signInAsStranger(stack);
  const { rule, report, mail } = await owner.fridge();
  const name = 'Vaccines <b>warm</b>';
  const { id: ruleId } = await owner.create('rules', { ...rule, name });
  const { page, main, openSignedIn, faults } = await product.newVisit();
  await openSignedIn('/en/test', 'staff');
  const result = textOf(page.getByRole('region', { name: 'Result' }));

  await search(page, 'Sensor', 'DS18', 'DS18B20 · Fridge');
  await press(page, 'Use 9 °C');
  await press(page, 'Send');
  await expect.poll(result).toContain('The test went the whole way');
  expect(await result()).toMatch(/is tripped\. .*“Vaccines <b>warm<\/b>” raised a test alarm Messages Done/);
  expect(await result()).toContain(rule.actions[0]!.to);
  expect(await mail()).toHaveLength(1);
  expect(await axeViolations(page, 'main')).toEqual([]);

  await fill(page, { Value: '8' });
  await press(page, 'Send');
  await expect.poll(result).toMatch(/Stopped here .*finds this value in order\. Test alarms Not reached/);

  await report(9.5);
  const { link } = await mailTo(stack, rule.actions[0]!.to, `Alarm: ${name}`);
  await menuEntry(page, 'Alarms').click();
  await expect.poll(main).toMatch(/Vaccines <b>warm<\/b> .*Firing/);
  await page.getByRole('row', { name: 'Firing' }).getByRole('link', { name }).click();
  await owner.call('PATCH', `/api/v1/rules/${ruleId}`, { active: false });
  await expect.poll(main).toMatch(/closed without an all-clear.*Its rule was deactivated/);
  expect(await axeViolations(page, 'main')).toEqual([]);

  const phone = await arrive(product, 'phone');
  await phone.page.goto(`/en/acknowledge${new URL(link).hash}`);
  await expect.poll(phone.main).toContain('This is not an all-clear');
  expect([...faults, ...phone.faults]).toEqual([]);
  await phone.page.goto('/en/acknowledge#token=cut-short');
  await expect.poll(phone.main).toContain('This link has expired or is incomplete');
});
