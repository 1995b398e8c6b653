import type { Database } from '../database/database.ts';

/** A sender repeats a command for no longer than this, and a receiver remembers it for as long. */
export const COMMAND_LIFE_DAYS = 7;

/** Does `work` and notes the message's id, together, unless that id is noted already. */
export function handleOnce(database: Database, id: string, work: () => Promise<void>): Promise<void> {
  return database.transaction(async () => {
    const claimed =
      await database.sql`insert into handled_commands (id) values (${id}) on conflict do nothing`;
    if (claimed.count > 0) await work();
  });
}
