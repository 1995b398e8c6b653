import { SmsCapChanged } from '@valvur/contracts';
import { type Decider, defineProjection } from '@valvur/kit';

export const smsCapDecider: Decider<number | undefined, { cap: number }, typeof SmsCapChanged> = {
  events: [SmsCapChanged],
  initialState: undefined,
  evolve: (_, { data }) => data.cap,
  decide: (data, cap) => (data.cap === cap ? [] : [{ type: SmsCapChanged.type, data }]),
};

export const smsCapProjection = defineProjection({
  tables: ['sms_caps'],
  events: [SmsCapChanged],
  apply: ({ aggregateId, data }, { sql }) => sql`
    insert into sms_caps (company_id, cap) values (${aggregateId}, ${data.cap})
    on conflict (company_id) do update set cap = excluded.cap`,
});
