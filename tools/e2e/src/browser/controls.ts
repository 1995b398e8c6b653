import type { Page } from 'playwright-core';

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export function tick(page: Page, label: string): Promise<void> {
  return page.locator('label').getByText(label, { exact: true }).click();
}

export async function select(page: Page, label: string, option: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export async function act(page: Page, row: string, action: string): Promise<void> {
  await page.getByRole('row', { name: row }).getByRole('button', { name: 'Actions for' }).click();
  await page.getByRole('menuitem', { name: action }).click();
}
