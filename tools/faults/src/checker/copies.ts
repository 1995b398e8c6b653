import { STATEFUL_SERVICES } from '@valvur/contracts';
import type postgres from 'postgres';

/** Each confirmed site must be in identity once, and have reached every other service by its events. */
export async function checkCopies(sql: postgres.Sql, siteNames: string[]): Promise<string[]> {
  const violations: string[] = [];
  for (const service of STATEFUL_SERVICES) {
    const { length } = await sql`
      select from identity.sites as original join ${sql(service)}.sites using (id)
      where original.name = any(${siteNames}::text[])`;
    if (length !== siteNames.length) violations.push(`${service} has ${length} of ${siteNames.length} sites`);
  }
  return violations;
}
