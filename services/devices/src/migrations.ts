import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-gateways-and-sensors',
    sql: `
      -- A copy from identity's events
      create table sites (id uuid primary key, company_id uuid not null, name text not null);

      -- Read models
      create table gateways (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        code text not null unique,
        site_id uuid,
        online boolean not null default false,
        created_at timestamptz not null
      );
      create index on gateways (company_id, id);

      create table sensors (
        id uuid primary key,
        company_id uuid not null,
        gateway_id uuid not null,
        key text not null,
        name text not null,
        category text,
        kinds text[] not null
      );
      create index on sensors (company_id, id);
      create index on sensors (gateway_id);

      -- Not from events
      create table gateway_secrets (gateway_id uuid primary key, secret_hash text not null);

      create table last_contacts (
        gateway_id uuid primary key,
        at timestamptz not null,
        arrival_micros bigint not null
      );
    `,
  },
];
