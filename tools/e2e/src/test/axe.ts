import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

/** Each accessibility fault of the page, or of a part of it. axe itself breaks the content policy. */
export async function axeViolations(page: Page, within = 'html'): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).include(within).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
