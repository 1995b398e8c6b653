import { expect, it, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { signIn } from '../test/customer.ts';
import { act, press, select } from './controls.ts';
import { menuEntry, runProduct, textOf } from './visit.ts';

const PHONE = { viewport: { width: 390, height: 844 } };

const { stack, newVisit } = runProduct();

async function watchedFridge(name: string) {
  const owner = await signIn(stack());
  const fridge = await owner.fridge();
  // Alerts learns of the sensor a moment after devices does.
  const { body: rule } = await vi.waitUntil(
    async () => {
      const answer = await owner.call('POST', '/api/v1/rules', { ...fridge.rule, name });
      return answer.status === 201 && answer;
    },
    { timeout: 20_000 },
  );
  return { ...fridge, owner, ruleId: rule.id };
}

it('follows a test reading to its message, and says where another one stopped', async () => {
  const { rule, mail } = await watchedFridge('Too warm');
  const { page, openSignedIn, faults } = await newVisit();
  await openSignedIn('/en/test');
  const result = textOf(page.getByRole('region', { name: 'Result' }));

  await page.getByRole('combobox', { name: 'Sensor' }).fill('DS18');
  await page.getByRole('option', { name: 'DS18B20 · Fridge' }).click();
  await press(page, 'Use 9 °C');
  await press(page, 'Send');
  await expect.poll(result).toContain('The test went the whole way');
  expect(await result()).toMatch(/is tripped\. .*“Too warm” raised a test alarm Messages Done/);
  expect(await result()).toContain(rule.actions[0]!.to);
  expect(await mail()).toHaveLength(1);
  expect(await axeViolations(page, 'main')).toEqual([]);

  await page.getByRole('textbox', { name: 'Value' }).fill('8');
  await press(page, 'Send');
  await expect.poll(result).toMatch(/Stopped here .*finds this value in order\. Test alarms Not reached/);
  expect(faults).toEqual([]);
});

it('is snoozed in the panel and acknowledged by its link, and keeps it all on one timeline', async () => {
  const { owner, ruleId, report, mail } = await watchedFridge('Vaccines <b>warm</b>');
  const { page, main, openSignedIn, faults } = await newVisit();
  await openSignedIn('/en/backend/alarms');
  await report(9.5);
  await select(page, 'State', 'Open');
  await act(page, 'Vaccines', 'Snooze');
  await press(page, 'Snooze');
  await expect.poll(main).toMatch(/Vaccines <b>warm<\/b> .*Firing Snoozed until/);
  await page.getByRole('link', { name: 'Vaccines' }).click();

  const link = await vi.waitUntil(
    async () => /\/acknowledge#token=\S+/.exec((await mail())[0]?.text ?? '')?.[0],
    {
      timeout: 20_000,
    },
  );
  const phone = await newVisit(PHONE);
  await phone.page.goto(`/en${link}`);
  await expect.poll(phone.main).toMatch(/Nobody has acknowledged it yet\. Temperature 9\.5 °C/);
  expect(await axeViolations(phone.page)).toEqual([]);
  expect(await owner.list(`alarms?ruleId=${ruleId}`)).toMatchObject([{ state: 'firing' }]);
  await phone.page.getByLabel('Cause').fill('Door ajar');
  await press(phone.page, 'Acknowledge');
  await expect.poll(phone.main).toContain('Acknowledged by');

  const timeline = textOf(page.getByRole('region', { name: 'Timeline' }));
  await expect
    .poll(timeline)
    .toMatch(
      /9\.5 °C .*Alarm raised .*E-mail .*Snoozed .*Acknowledged .*through the link .*Cause: Door ajar/,
    );
  const badge = menuEntry(page, 'Alarms').getByRole('status');
  await expect.poll(() => badge.getAttribute('aria-label')).toBe('0 firing, 1 acknowledged');
  await page.getByRole('img', { name: 'highest 9.5 °C' }).waitFor();

  await press(page, 'Add a note');
  await page.getByLabel('Action taken').fill('Moved the stock');
  await page.keyboard.press('Enter');
  await expect.poll(timeline).toContain('Action taken: Moved the stock');

  // Ending with its rule is no all-clear, on either page.
  await owner.call('PATCH', `/api/v1/rules/${ruleId}`, { active: false });
  await expect.poll(main).toMatch(/closed without an all-clear.*Its rule was deactivated/);
  expect(await axeViolations(page, 'main')).toEqual([]);
  await phone.page.reload();
  await expect.poll(phone.main).toContain('This is not an all-clear');
  expect([...faults, ...phone.faults]).toEqual([]);

  await phone.page.goto('/en/acknowledge#token=cut-short');
  await expect.poll(phone.main).toContain('This link has expired or is incomplete');
});
