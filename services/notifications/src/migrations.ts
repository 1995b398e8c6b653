import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-deliveries',
    sql: `
      -- Copies from other services
      create table companies (id uuid primary key, name text not null, time_zone text not null);
      create table sites (id uuid primary key, company_id uuid not null, name text not null, time_zone text not null);
      create table members (
        company_id uuid not null,
        user_id uuid not null,
        role text not null,
        site_ids uuid[],
        primary key (company_id, user_id)
      );
      -- An erased user's row stays, empty, so that no description that is on its way can fill it again.
      create table users (
        id uuid primary key,
        name text not null default '',
        email text,
        phone text,
        language text not null default 'tr',
        time_zone text,
        at_micros bigint not null
      );
      create table tombstones (gateway_id uuid primary key);
      create table alarm_ends (alarm_id uuid primary key, gateway_id uuid not null, ending jsonb not null);
      create index on alarm_ends (gateway_id);

      -- Read models
      create table deliveries (
        id uuid primary key,
        company_id uuid,
        site_id uuid,
        alarm_id uuid,
        topic text not null,
        channel text not null,
        test boolean not null,
        is_fallback boolean not null,
        state text not null,
        reason text,
        queued_at timestamptz not null,
        changed_at timestamptz not null
      );
      create index on deliveries (company_id, id);
      create index on deliveries (alarm_id);

      create table scenarios (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        details jsonb not null,
        created_at timestamptz not null
      );
      create index on scenarios (company_id);

      create table webhooks (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        host text not null,
        format text not null,
        language text not null,
        active boolean not null,
        created_at timestamptz not null
      );
      create index on webhooks (company_id);

      create table sms_caps (company_id uuid primary key, cap int not null);

      -- Personal data and secrets
      create table contacts (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        email text,
        phone text,
        verified_phone text,
        language text not null,
        time_zone text,
        code_digest text,
        code_sent_at timestamptz,
        code_tries int not null default 0,
        created_at timestamptz not null
      );
      create index on contacts (company_id);

      create table webhook_secrets (
        webhook_id uuid primary key,
        sealed_url text not null,
        sealed_secret text not null,
        sealed_old_secret text,
        rotated_at timestamptz
      );

      create table push_keys (id int primary key, public_key text not null, sealed_private_key text not null);
      create table push_subscriptions (
        id uuid primary key,
        user_id uuid not null,
        only_company_id uuid,
        endpoint_digest text not null unique,
        host text not null,
        sealed_subscription text not null,
        seen_at timestamptz not null
      );
      create index on push_subscriptions (user_id);

      -- Also the work queue: a message waits while it has a due time. A lane is one address on one channel.
      create table messages (
        id uuid primary key,
        company_id uuid,
        gateway_id uuid,
        person_id uuid,
        correlation_id text not null,
        traceparent text,
        channel text not null,
        lane text not null,
        once_key text unique,
        recipient_name text not null,
        address text not null,
        about text not null,
        sealed_envelope text not null,
        priority int not null,
        digest_key text,
        due_at timestamptz,
        give_up_at timestamptz not null,
        claimed_by text,
        claimed_until timestamptz,
        send_id uuid,
        digest_of int,
        attempts int not null default 0,
        lost_replies int not null default 0,
        cause text
      );
      create index on messages (due_at) where due_at is not null;
      create index on messages (lane) where due_at is not null;
      create index on messages (claimed_by) where claimed_by is not null;
      create index on messages (gateway_id);
      create index on messages (person_id);
      create index on messages (send_id);

      create table inbox_items (
        id uuid primary key references messages on delete cascade,
        company_id uuid not null,
        user_id uuid not null,
        site_id uuid,
        topic text not null,
        alarm_id uuid,
        severity text,
        title text not null,
        body text not null,
        path text not null,
        read boolean not null default false,
        created_at timestamptz not null
      );
      create index on inbox_items (user_id, company_id, id);

      -- Counters
      create table canaries (partition int primary key, arrival_micros bigint not null);
      create table storms (key text primary key, storm jsonb not null);
      create table sms_use (
        company_id uuid not null,
        month text not null,
        segments int not null default 0,
        warnings text[] not null default '{}',
        primary key (company_id, month)
      );
      create table channel_failures (
        company_id uuid not null,
        source text not null,
        channel text not null,
        failures int not null,
        since timestamptz not null,
        cause text not null,
        told_at timestamptz,
        primary key (company_id, source)
      );
    `,
  },
];
