import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-deliveries',
    sql: `
      -- A copy from identity's events
      create table companies (id uuid primary key, time_zone text not null);

      -- Deleted gateways, so that an alarm that is still on its way leaves nothing behind
      create table tombstones (gateway_id uuid primary key);

      -- A read model
      create table deliveries (
        id uuid primary key,
        company_id uuid,
        site_id uuid,
        alarm_id uuid,
        channel text not null,
        state text not null,
        reason text,
        queued_at timestamptz not null
      );
      create index on deliveries (company_id, id);
      create index on deliveries (alarm_id);

      -- Personal data, and the work queue: a message waits while it has a due time.
      create table messages (
        id uuid primary key,
        company_id uuid,
        gateway_id uuid,
        test boolean not null default false,
        correlation_id text not null,
        channel text not null,
        address text not null,
        sealed_content text not null,
        attempts int not null default 0,
        due_at timestamptz
      );
      create index on messages (due_at) where due_at is not null;
      create index on messages (gateway_id);
    `,
  },
];
