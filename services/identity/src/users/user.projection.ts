import { UserErased, UserRegistered, UserStaffChanged } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const userProjection = defineProjection({
  tables: ['users'],
  events: [UserRegistered, UserStaffChanged, UserErased],
  apply({ type, aggregateId, time, data }, { sql }) {
    switch (type) {
      case UserRegistered.type:
        return sql`insert into users (id, staff, created_at) values (${aggregateId}, ${data.staff}, ${time})`;
      case UserStaffChanged.type:
        return sql`update users set staff = ${data.staff} where id = ${aggregateId}`;
      case UserErased.type:
        return sql`delete from users where id = ${aggregateId}`;
    }
  },
});
