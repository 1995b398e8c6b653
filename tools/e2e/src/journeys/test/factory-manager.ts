import type { Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { fill, press, select, tick } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { LINK_WITH_TOKEN, mailed } from './mail.ts';
import { followInPage } from './paperwork.ts';
import type { Person } from './person.ts';

const MANAGER = 'manager@factory.example';

/** For `expect.poll`: every site that the page names, once. */
export function sitesShownTo({ main }: Person) {
  return async () => [...new Set((await main()).match(/Plant \d\d/g))].toSorted();
}

export async function inviteManager({ page, main, goTo, look }: Person, site: string) {
  await goTo('Settings');
  await followInPage(page, 'Members');
  await press(page, 'Invite member');
  await fill(page, { 'E-mail': MANAGER });
  await select(page, 'Role', 'Admin');
  await tick(page, 'Limit to some sites');
  await page.getByRole('searchbox', { name: 'Search sites' }).fill(site);
  await expect.poll(textOf(page.getByRole('group', { name: 'Sites' }))).toBe(`Sites ${site}`);
  await tick(page, site);
  await look('factory-05-invitation');
  await press(page, 'Send invitation');
  await expect.poll(main).toMatch(new RegExp(`Open invitations.*${MANAGER} .*Admin .*${site}`));
  await look('factory-06-members');
}

export async function joinFromMail({ page, look }: Person, stack: Stack) {
  await page.goto(await mailed(stack, MANAGER, LINK_WITH_TOKEN));
  await page.getByLabel('Full name').fill('Sample Manager');
  await page.getByLabel('Password', { exact: true }).fill('a sample pass phrase');
  await look('factory-07-join');
  await press(page, 'Accept the invitation');
  await page.waitForURL('/en/backend');
}

export async function seeOnlyOwnSite(manager: Person, site: string) {
  const { page, main, goTo, look } = manager;
  await expect.poll(main).toContain('1 alarm is firing');
  await expect.poll(sitesShownTo(manager)).toEqual([site]);
  await look('factory-12-manager-overview');

  for (const entry of ['Devices', 'Sensors', 'Alarms']) {
    await goTo(entry);
    await page.getByRole('heading', { name: entry, level: 1 }).waitFor();
    await expect.poll(sitesShownTo(manager)).toEqual([site]);
    await look(`factory-13-manager-${entry.toLowerCase()}`);
  }

  await goTo('Automations');
  await expect.poll(main).toMatch(/Rules for the whole company watch them too.*No rules yet/);
}
