import { AlarmFired, AlarmResolved, RuleErased } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { alarmEvents } from './alarm.decider.ts';

export const alarmProjection = defineProjection({
  tables: ['alarms'],
  events: [...alarmEvents, RuleErased],
  apply({ type, data, aggregateId, companyId }, { sql }) {
    switch (type) {
      case AlarmFired.type:
        return sql`
          insert into alarms (id, company_id, rule_id, state, test, fired_at)
          values (${aggregateId}, ${companyId}, ${data.ruleId}, 'firing', ${data.test}, ${data.at})`;
      case AlarmResolved.type:
        return sql`update alarms set state = 'resolved', resolved_at = ${data.at} where id = ${aggregateId}`;
      case RuleErased.type:
        return sql`delete from alarms where rule_id = ${aggregateId}`;
    }
  },
});
