import type { Migration } from './migrate.ts';

/** The kit's tables, which every service has in its own schema. */
export const kitMigrations: Migration[] = [
  {
    name: 'kit-001-event-store',
    sql: `
      create table events (
        position bigint generated always as identity primary key,
        id uuid not null,
        type text not null,
        schema_version int not null,
        aggregate_id uuid not null,
        aggregate_version int not null,
        company_id uuid,
        actor jsonb not null,
        time timestamptz not null,
        correlation_id text not null,
        traceparent text,
        data jsonb not null,
        constraint one_event_per_version unique (aggregate_id, aggregate_version)
      );

      create function refuse_change() returns trigger language plpgsql as $$
        begin raise exception '% is append-only', tg_table_name; end
      $$;
      create trigger append_only before update or delete or truncate on events
        for each statement execute function refuse_change();

      create table unsequenced_events (position bigint primary key);
      create table event_sequence (sequence bigint primary key, position bigint not null);

      create table event_relay_mark (stream_created_at timestamptz, sequence bigint not null);
      insert into event_relay_mark values (null, 0);
    `,
  },
  {
    name: 'kit-002-messaging',
    sql: `
      create table event_checkpoints (producer text primary key, sequence bigint not null);

      create table command_outbox (
        position bigint generated always as identity primary key,
        receiver text not null,
        command jsonb not null,
        company_id uuid,
        queued_at timestamptz not null default now(),
        stream_created_at timestamptz,
        stream_sequence bigint
      );

      create table handled_commands (id uuid primary key, handled_at timestamptz not null default now());
    `,
  },
  {
    name: 'kit-003-partitions',
    sql: `
      create table replicas (id uuid primary key, name text not null, expires_at timestamptz not null);

      create table partition_leases (
        partition int primary key,
        owner uuid,
        epoch bigint not null default 0,
        stream_created_at timestamptz,
        sequence bigint not null default 0,
        arrival_micros bigint not null default 0,
        -- As a key, the epoch cannot change under a "for key share" lock, while the position still can.
        unique (partition, epoch)
      );
    `,
  },
  {
    name: 'kit-004-idempotency',
    sql: `
      create table idempotency_keys (
        scope text not null,
        key text not null,
        fingerprint text not null,
        sealed_response text,
        created_at timestamptz not null default now(),
        primary key (scope, key)
      );
    `,
  },
  {
    name: 'kit-005-rate-counts',
    sql: `create table rate_counts (key_digest text primary key, count int not null, expires_at timestamptz not null);`,
  },
];
