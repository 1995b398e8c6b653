import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-gateways-and-sensors',
    sql: `
      -- Copies from identity's events
      create table companies (id uuid primary key, name text not null);
      create table sites (id uuid primary key, company_id uuid not null, name text not null);

      -- Read models
      create table gateways (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        code text not null unique,
        site_id uuid,
        type text,
        connection_type text,
        expected_interval_seconds int,
        status text not null default 'active',
        presence text not null default 'waiting',
        created_at timestamptz not null
      );
      create index on gateways (company_id, created_at, id);
      create index on gateways (company_id, name collate "tr-x-icu", id);

      create table sensors (
        id uuid primary key,
        company_id uuid not null,
        gateway_id uuid not null,
        key text not null,
        name text not null,
        source text not null,
        switch_property text,
        category text,
        kinds text[] not null,
        hidden boolean not null default false,
        calibrations jsonb not null default '[]',
        expected_interval_seconds int,
        default_interval_seconds int not null,
        needs_category boolean not null,
        switchable boolean not null,
        created_at timestamptz not null
      );
      create index on sensors (company_id, name collate "tr-x-icu", id);
      create index on sensors (gateway_id);

      create table commands (
        id uuid primary key,
        company_id uuid not null,
        type text not null,
        gateway_id uuid not null,
        sensor_id uuid,
        "on" boolean,
        state text not null default 'pending',
        sent_at timestamptz not null,
        settled_at timestamptz
      );
      create index on commands (company_id, id);
      create index on commands (gateway_id);
      create index on commands (sent_at) where state = 'pending';

      -- Not from events
      create table gateway_secrets (gateway_id uuid primary key, secret_hash text not null, login text not null);

      create table gateway_descriptions (gateway_id uuid primary key, description text not null);

      -- Rewritten every few seconds, so pages keep room for the new rows and no changing column is indexed.
      create table gateway_contacts (
        gateway_id uuid primary key,
        partition int not null,
        at_micros bigint not null default 0,
        last_seen_at timestamptz,
        checked_at timestamptz,
        dialect text,
        facts jsonb not null default '{}',
        started_at timestamptz,
        throttled_at timestamptz,
        refused_until timestamptz,
        problem text,
        problem_at timestamptz
      ) with (fillfactor = 50);

      create table sensor_contacts (
        sensor_id uuid primary key,
        gateway_id uuid not null,
        last_seen_at timestamptz not null,
        battery_percent double precision,
        link_quality double precision
      ) with (fillfactor = 50);
      create index on sensor_contacts (gateway_id);

      -- How far each partition's contacts are complete, and since when gateways could be heard without a break.
      create table listening (partition int primary key, since timestamptz not null, until timestamptz not null);

      -- No reference to sites: a location may arrive before its site does.
      create table site_locations (
        site_id uuid primary key,
        latitude double precision,
        longitude double precision,
        said_at timestamptz not null
      );

      -- Work queues
      create table connection_drops (login text not null, due_at timestamptz not null);
      create table status_requests (gateway_id uuid primary key, sent int not null, due_at timestamptz not null);

      create function from_micros(micros bigint) returns timestamptz language sql stable parallel safe
        return timestamptz 'epoch' + micros * interval '1 microsecond';
    `,
  },
];
