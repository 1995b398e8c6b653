import { UserRegistered } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const userProjection = defineProjection({
  tables: ['users'],
  events: [UserRegistered],
  apply: ({ aggregateId, time, data }, { sql }) =>
    sql`insert into users (id, staff, created_at) values (${aggregateId}, ${data.staff}, ${time})`,
});
