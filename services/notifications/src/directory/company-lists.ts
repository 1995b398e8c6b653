import { type Database, DomainError } from '@valvur/kit';

/** Few enough webhooks that one company's dead ones cannot take up a replica's room for sending. */
const MOST = { scenarios: 200, contacts: 1_000, webhooks: 50 };

export const BY_NAME = {
  sortable: { name: 'text', createdAt: 'time' } as const,
  searched: ['name' as const],
};

export async function assertRoomIn(
  { sql }: Database,
  table: keyof typeof MOST,
  companyId: string,
): Promise<void> {
  const { length } = await sql`select from ${sql(table)} where company_id = ${companyId}`;
  if (length >= MOST[table]) throw new DomainError('too_many', `A company may have ${MOST[table]} ${table}`);
}
