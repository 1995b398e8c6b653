import { join } from 'node:path';
import type { Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { fill, press } from '../../browser/controls.ts';
import { signIn } from '../../test/customer.ts';
import { mailed } from './mail.ts';
import { followInPage, openPublicPage } from './paperwork.ts';
import type { Person } from './person.ts';

const COVER = join(import.meta.dirname, '../../../../../frontends/shell/public/icons/app-512.png');
const TITLE = 'Sample: where to put a sensor';

export async function answerTicket({ page, main, goTo, look }: Person, stack: Stack) {
  const subject = 'The second store is silent';
  await (await signIn(stack)).create('tickets', { subject, text: 'No readings since Monday.' });

  await goTo('Support');
  await expect.poll(main).toContain(subject);
  await look('staff-15-queue');
  await followInPage(page, subject);
  await expect.poll(main).toContain('No readings since Monday.');
  await page.getByLabel('Your reply').fill('Move the gateway nearer the router.');
  await press(page, 'Send reply');
  await expect.poll(main).toContain('Waiting for the customer');
  await look('staff-16-ticket');
  await mailed(stack, stack.info.accounts.customer.email, /Move the gateway nearer the router\./);
}

export async function publishArticle({ page, main, goTo, look }: Person) {
  await goTo('Content');
  await expect.poll(main).toContain('Published');
  await look('staff-17-content');
  await followInPage(page, 'New article');
  await page.getByLabel('Cover image').setInputFiles(COVER);
  await page.getByRole('img', { name: 'Cover image' }).waitFor();
  await fill(page, {
    Title: TITLE,
    Summary: 'Away from the door.',
    Text: '## Placing it\n\nPut it in the **middle** of the store.',
    'What the cover shows (English)': 'The Valvur mark',
  });
  await page.getByRole('tab', { name: 'Turkish' }).click();
  await fill(page, {
    Title: 'Örnek: sensör nereye konur',
    Text: 'Deponun **ortasına** koyun.',
    'What the cover shows (Turkish)': 'Valvur simgesi',
  });
  await press(page, 'Publish');
  await expect.poll(main).toContain('Revision 1 Published');
  await look('staff-18-article-editor');
}

export async function readArticle({ page, main, look }: Person) {
  await openPublicPage(page, '/en');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Articles' }).click();
  await expect.poll(main).toContain('Away from the door.');
  await look('staff-19-articles');
  await page.getByRole('link', { name: TITLE }).click();
  await expect.poll(main).toContain('Placing it Put it in the middle of the store.');
  const cover = page.getByRole('img', { name: 'The Valvur mark' });
  await expect.poll(() => cover.evaluate((image) => Reflect.get(image, 'naturalWidth'))).toBe(512);
  await look('staff-20-article');
}
