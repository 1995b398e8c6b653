import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-rules-and-alarms',
    sql: `
      -- Copies from devices' events
      create table gateways (id uuid primary key, company_id uuid not null, site_id uuid, name text not null);

      create table sensors (
        id uuid primary key,
        company_id uuid not null,
        gateway_id uuid not null,
        name text not null,
        kinds text[] not null
      );
      create index on sensors (gateway_id);

      -- Read models
      create table rules (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        gateway_id uuid not null,
        sensor_id uuid not null,
        kind text not null,
        condition jsonb not null,
        for_seconds int not null,
        severity text not null,
        actions jsonb not null,
        created_at timestamptz not null
      );
      create index on rules (company_id, id);
      create index on rules (sensor_id);
      create index on rules (gateway_id);

      create table alarms (
        id uuid primary key,
        company_id uuid not null,
        rule_id uuid not null,
        state text not null,
        test boolean not null,
        fired_at timestamptz not null,
        resolved_at timestamptz
      );
      create index on alarms (company_id, id);
      create index on alarms (rule_id, id);
      create unique index one_open_alarm_per_rule on alarms (rule_id) where state <> 'resolved' and not test;

      -- Personal data and readings, which events refer to by id
      create table addresses (id uuid primary key, company_id uuid not null, address text not null);
      create table alarm_readings (alarm_id uuid primary key, value double precision not null);

      -- The evaluator's memory. A rule with no row is clear.
      create table rule_states (rule_id uuid primary key, partition int not null, state jsonb not null);
      create index on rule_states (partition) where state ->> 'phase' = 'pending';

      create table evaluated_positions (
        partition int primary key,
        stream_created_at timestamptz not null,
        sequence bigint not null,
        arrival_micros bigint not null,
        piece int not null
      );
    `,
  },
];
