import readWorkbook from 'read-excel-file/node';
import { expect } from 'vitest';
import { fill, press } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { HISTORY_START } from './factory-fleet.ts';
import { download } from './paperwork.ts';
import type { Person } from './person.ts';

export async function reportEnergy(owner: Person) {
  await saveReport(owner);
  await checkFigures(owner);
  await checkWorkbook(owner);
}

async function saveReport({ page, goTo, look }: Person) {
  await goTo('Reports');
  await page.getByRole('link', { name: /^Energy/ }).click();
  await fill(page, { Name: 'Energy of all plants', 'Price per kWh': '2,5' });
  await press(page, 'Add all 40 sensors');
  await look('factory-14-report-form');
  await press(page, 'Save report');
}

async function checkFigures({ page, main, look }: Person) {
  // (1 + 2 + … + 40) kWh an hour, for 48 hours, at ₺2.50.
  await expect.poll(main).toMatch(/Consumption 39,360\.0+ kWh Cost ₺98,400\.00/);
  expect(await textOf(page.getByRole('table', { name: 'By site' }))()).toMatch(
    /Plant 40 .*1,920\.00 kWh .*₺4,800\.00 .*4\.88% Plant 39 /,
  );
  const firstDay = new Date(HISTORY_START * 1000).toLocaleDateString('en-GB', {
    dateStyle: 'medium',
    timeZone: 'Europe/Istanbul',
  });
  expect(await textOf(page.getByRole('table', { name: 'Values' }))()).toContain(firstDay);

  await page.getByRole('heading', { name: 'Consumption of all sensors' }).scrollIntoViewIfNeeded();
  await page
    .getByRole('img', { name: /^Chart/ })
    .locator('canvas')
    .first()
    .waitFor();
  await look('factory-15-energy-report');
}

async function checkWorkbook({ page }: Person) {
  const sheets = await readWorkbook(await download(page, 'Download as Excel'));
  const [headings = [], ...meters] = sheets.find(({ sheet }) => sheet === 'By sensor')?.data ?? [];
  expect(headings.slice(0, 3)).toEqual(['Sensor', 'Consumption (kWh)', 'Cost (TRY)']);
  expect(meters.map((row) => row.slice(0, 3))).toEqual(
    Array.from({ length: 40 }, (_, index) => [
      `meter (Panel of Plant ${String(index + 1).padStart(2, '0')})`,
      48 * (index + 1),
      120 * (index + 1),
    ]),
  );
}
