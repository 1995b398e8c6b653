import type { Locator, Page } from 'playwright-core';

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

export function follow(page: Page, name: string): Promise<void> {
  return page.getByRole('link', { name, exact: true }).click();
}

export function field(page: Page, name: string): Locator {
  return page.getByRole('textbox', { name, exact: true });
}

export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
}

/** Types into a combo box, and picks one of the options that are left. */
export async function search(page: Page, label: string, text: string, option = text): Promise<void> {
  const box = page.getByRole('combobox', { name: label }).last();
  // A click first brings it into view. Scrolling there later would close its list.
  await box.click();
  await box.fill(text);
  // On a touch screen the list stays transparent while it waits for a keyboard, which never comes here.
  const list = page.locator('[data-trigger=ComboBox]:not([style*=opacity])');
  await list.getByRole('option', { name: option, exact: true }).click();
}

/** The text of a field that is there to be copied. */
export function shown(page: Page, label: string): Promise<string> {
  return page.getByRole('figure', { name: label }).locator('code').innerText();
}
