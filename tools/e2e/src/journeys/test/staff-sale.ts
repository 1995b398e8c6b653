import type { Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { act, fill, press, select, tick } from '../../browser/controls.ts';
import { signIn, textOf } from '../../browser/visit.ts';
import { LINK_WITH_TOKEN, mailed } from './mail.ts';
import { followInPage, openPublicPage } from './paperwork.ts';
import type { Person } from './person.ts';
import { inspect } from './staff-checks.ts';

export const BUYER = { Name: 'Test Buyer', 'E-mail': 'buyer@example.com', Phone: '+372 5555 0000' };
/** A spreadsheet must not run it. */
export const LEGAL_NAME = '=Külmladu OÜ';

const WISH = 'We have two cold stores, and would like to see the alarms.';

export async function askForDemo({ page, look }: Person) {
  await openPublicPage(page, '/en');
  await page.getByRole('main').getByText('Request a demo').first().click();
  await fill(page, { ...BUYER, Message: WISH });
  await look('staff-01-demo-form');
  await press(page, 'Send');
  await press(page, 'Done');
}

export async function answerDemoRequest({ page, main, goTo, look }: Person) {
  await goTo('Offers');
  await expect.poll(main).toMatch(/Test Buyer buyer@example\.com .*New/);
  await look('staff-02-demo-requests');

  await press(page, 'Test Buyer');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain(WISH);
  expect(await page.getByRole('link', { name: 'Answer by e-mail' }).getAttribute('href')).toBe(
    'mailto:buyer@example.com?subject=Your%20Valvur%20demo%20request',
  );
  await select(page, 'New State', 'Contacted');
  await look('staff-03-demo-request');
  await press(page, 'Save');
  await expect.poll(textOf(page.getByRole('row', { name: 'Test Buyer' }))).toContain('Contacted');
}

export async function askForQuote({ page }: Person) {
  await openPublicPage(page, '/en/pricing');
  await page.getByLabel('Gateways', { exact: true }).fill('2');
  await page.getByLabel('Sensors', { exact: true }).fill('7');
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByRole('article', { name: 'Monthly rental' }).getByRole('link').click();
  await expect
    .poll(textOf(page.getByRole('dialog')))
    .toContain('Monthly rental: 2 gateways and 7 sensors, in EUR');
  await fill(page, BUYER);
  await press(page, 'Send');
  await page.getByRole('button', { name: 'Done' }).waitFor();
}

export async function sendOffer(staff: Person) {
  const { page, main, look } = staff;
  await followInPage(page, 'Quote requests');
  await expect.poll(main).toMatch(/Test Buyer .*Monthly rental · EUR 2 gateways, 7 sensors .*New/);
  await look('staff-04-quote-requests');
  await act(page, 'Test Buyer', 'Make an offer');

  await press(page, 'Add a line');
  await fill(page, {
    'Monthly rent per gateway': '100',
    'Monthly rent per sensor': '10,50',
    'Discount (%)': '10',
    Description: 'Installation',
    'Unit price': '50.00',
  });
  // (2 × 100 + 7 × 10.50) less 10 % is 246.15 a month. Installation is added once.
  await expect
    .poll(main)
    .toContain(
      'Without VAT €296.15 VAT, 24% €71.08 First invoice, with VAT €367.23 Whole minimum term €3,003.80 Each month afterwards €273.50',
    );
  await inspect(staff, 'staff-05-offer-editor');
  await press(page, 'Save draft');
  await press(page, 'Send');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('VAT, 24% €71.08 Total €367.23');
  await look('staff-06-send-offer');
  await press(page, 'Send the offer');
  await expect.poll(main).toContain('Waiting for the customer');
  await look('staff-07-sent-offer');
}

export async function acceptOffer(buyer: Person, stack: Stack) {
  const { page, main } = buyer;
  await page.goto(await mailed(stack, BUYER['E-mail'], LINK_WITH_TOKEN));
  await signIn(page, stack.info.accounts.customer);
  await fill(page, {
    'Legal name': LEGAL_NAME,
    Address: 'Näidise 1',
    City: 'Tallinn',
    'Tax number': 'EE100000000',
  });
  await press(page, 'Save billing details');
  await tick(page, 'I have read the contract and accept it');
  await inspect(buyer, 'staff-08-accept-offer');
  await press(page, 'Accept the offer');
  await expect.poll(main).toMatch(/Invoices .*€367\.23/);
}
