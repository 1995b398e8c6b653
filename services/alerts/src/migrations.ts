import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-rules-and-alarms',
    sql: `
      -- Copies from other services
      create table companies (id uuid primary key, time_zone text not null);
      create table sites (id uuid primary key, company_id uuid not null, name text not null, time_zone text not null);
      create table users (id uuid primary key, name text not null, at_micros bigint not null);

      create table gateways (
        id uuid primary key,
        company_id uuid not null,
        site_id uuid,
        name text not null,
        partition int not null,
        active boolean not null default true,
        type text,
        dialect text,
        expected_interval_seconds int
      );
      create index on gateways (company_id);

      -- An alarm keeps the id of the sensor that raised it, while that sensor's readings move.
      create table merged_sensors (merged_id uuid primary key, into_id uuid not null, gateway_id uuid not null);

      create table presence_changes (gateway_id uuid not null, at timestamptz not null, presence text not null);
      create index on presence_changes (gateway_id, at);

      create table sensors (
        id uuid primary key,
        company_id uuid not null,
        gateway_id uuid not null,
        name text not null,
        source text not null,
        kinds text[] not null,
        hidden boolean not null default false,
        expected_interval_seconds int,
        default_interval_seconds int not null
      );
      create index on sensors (gateway_id);
      create index on sensors (company_id);

      -- Read models. A rule or window has the id of its own scope only.
      create table rules (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        active boolean not null,
        scope text not null,
        sensor_id uuid,
        gateway_id uuid,
        site_id uuid,
        kind text,
        details jsonb not null,
        created_at timestamptz not null
      );
      create index on rules (company_id, scope);
      create index on rules (company_id, created_at, id);
      create index on rules (company_id, name collate "tr-x-icu", id);
      create index on rules (sensor_id);
      create index on rules (gateway_id);

      create table maintenance_windows (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        scope text not null,
        sensor_id uuid,
        gateway_id uuid,
        site_id uuid,
        starts_at timestamptz not null,
        ends_at timestamptz,
        weekly jsonb,
        silences_safety boolean not null
      );
      create index on maintenance_windows (company_id);

      create table alarms (
        id uuid primary key,
        company_id uuid not null,
        rule_id uuid not null,
        rule jsonb not null,
        gateway_id uuid not null,
        sensor_id uuid,
        sensor_name text,
        state text not null,
        test boolean not null,
        late boolean not null,
        began_at timestamptz not null,
        fired_at timestamptz not null,
        raised_at timestamptz not null,
        escalated_minutes double precision not null default 0,
        snoozed_until timestamptz,
        acknowledged_at timestamptz,
        note_id uuid,
        resolved_at timestamptz,
        end_reason text
      );
      create index on alarms (company_id, fired_at);
      create index on alarms (company_id) where state <> 'resolved';
      create index on alarms (rule_id);
      create index on alarms (gateway_id);
      create unique index one_open_alarm_per_rule_and_sensor on alarms (rule_id, sensor_id) where state <> 'resolved' and not test;
      create unique index one_open_alarm_per_dead_gateway on alarms (gateway_id) where state <> 'resolved' and sensor_id is null;

      create table alarm_steps (
        alarm_id uuid not null,
        version int not null,
        type text not null,
        at timestamptz not null,
        actor_id uuid,
        details jsonb not null,
        primary key (alarm_id, version)
      );
      create index on alarm_steps ((details ->> 'sensorId'), at) where type = 'switched';

      -- Personal data and readings, which events refer to by id
      create table addresses (
        id uuid primary key,
        company_id uuid not null,
        rule_id uuid not null,
        gateway_id uuid,
        address text not null,
        unique (rule_id, address)
      );
      create index on addresses (gateway_id);
      create table alarm_values (alarm_id uuid primary key, value double precision);
      create table alarm_readings (
        alarm_id uuid not null,
        at_micros bigint not null,
        value double precision not null,
        primary key (alarm_id, at_micros)
      );
      -- A note has its writer's user id, or else the name that their link was sent to.
      create table alarm_notes (
        id uuid primary key,
        alarm_id uuid not null,
        user_id uuid,
        name text not null,
        cause text not null,
        action text not null
      );
      create index on alarm_notes (alarm_id);

      -- The evaluator's memory: one watch for each rule and each of its sensors, or gateways. A new one has no state.
      -- States are rewritten every few seconds, so pages keep room for the new rows.
      create table watches (
        id uuid primary key default gen_random_uuid(),
        company_id uuid not null,
        rule_id uuid not null,
        gateway_id uuid not null,
        sensor_id uuid,
        partition int not null,
        active_micros bigint not null,
        state jsonb,
        alarm_id uuid,
        unique nulls not distinct (rule_id, gateway_id, sensor_id)
      ) with (fillfactor = 50);
      create index on watches (company_id);
      create index on watches (sensor_id);
      create index on watches (gateway_id);
      create index on watches (alarm_id) where alarm_id is not null;
      create index on watches (partition);

      create table watch_changes (partition int not null, gateway_id uuid not null);
      create index on watch_changes (partition);

      create table evaluated_positions (partition int primary key, position jsonb not null, listening jsonb not null);

      -- A work queue
      create table alarm_timers (
        id bigint generated always as identity primary key,
        alarm_id uuid not null,
        due_at timestamptz not null,
        task jsonb not null,
        unique (alarm_id, task)
      );
      create index on alarm_timers (due_at);
    `,
  },
];
