import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-site',
    sql: `
      -- Read models
      create table documents (
        id uuid primary key,
        kind text not null,
        revision int not null,
        published_revision int,
        published_slugs jsonb,
        first_published_at timestamptz,
        published_at timestamptz,
        changed_at timestamptz not null
      );
      -- Every slug that a document was ever published under, until another takes it.
      create table document_slugs (
        kind text not null,
        language text not null,
        slug text not null,
        document_id uuid not null,
        primary key (kind, language, slug)
      );
      create table demo_requests (id uuid primary key, state text not null, received_at timestamptz not null);

      -- Free text, which may name people
      create table site_settings (id uuid primary key, settings jsonb not null);
      create table document_revisions (
        id uuid primary key,
        document_id uuid not null,
        revision int not null,
        content jsonb not null,
        saved_by uuid,
        saved_at timestamptz not null,
        unique (document_id, revision)
      );
      create table demo_request_details (
        id uuid primary key,
        name text not null,
        email text not null,
        phone text not null,
        message text not null,
        language text not null,
        client_address text not null
      );
      create index on demo_request_details (email);
    `,
  },
  {
    name: '002-storage',
    sql: `
      -- A read model
      create table buckets (
        id uuid primary key,
        company_id uuid,
        name text not null constraint one_bucket_per_name unique,
        is_public boolean not null,
        max_bytes int,
        media_types text[],
        created_at timestamptz not null,
        updated_at timestamptz not null
      );
      create index on buckets (company_id);

      -- One row for each thing in the store, written before it, so that nothing there is ever forgotten.
      create table blobs (
        id uuid primary key,
        company_id uuid,
        purpose text not null,
        created_at timestamptz not null,
        bytes bigint not null default 0,
        digest text not null default '',
        arriving_until timestamptz
      );
      create index on blobs (company_id);

      create table objects (
        id uuid primary key,
        bucket_id uuid not null,
        path text collate "C" not null,
        blob_id uuid not null references blobs,
        media_type text not null,
        cache_seconds int not null,
        metadata jsonb not null,
        created_at timestamptz not null,
        updated_at timestamptz not null,
        unique (bucket_id, path)
      );
      create index on objects (blob_id);
    `,
  },
  {
    name: '003-support',
    sql: `
      -- Copies from other services
      create table companies (id uuid primary key, name text not null, time_zone text not null, closed boolean not null default false);
      create table gateways (
        id uuid primary key,
        company_id uuid not null,
        site_id uuid,
        name text not null,
        online boolean not null default false,
        active boolean not null default true
      );

      -- A read model
      create table tickets (
        id uuid primary key,
        company_id uuid not null,
        number int not null,
        opened_by text not null,
        priority text not null,
        status text not null,
        gateway_id uuid,
        opened_at timestamptz not null,
        changed_at timestamptz not null
      );
      create index on tickets (company_id);
      create index on tickets (gateway_id);
      create sequence ticket_numbers as int start 1001;

      -- Free text, which may name people
      create table ticket_subjects (id uuid primary key, subject text not null);
      create table ticket_messages (
        id uuid primary key,
        ticket_id uuid not null references ticket_subjects on delete cascade,
        side text not null,
        author_id uuid,
        text text not null,
        sent_at timestamptz not null
      );
      create index on ticket_messages (ticket_id);
      create table attachments (
        id uuid primary key,
        message_id uuid references ticket_messages on delete cascade,
        company_id uuid,
        uploaded_by text not null,
        blob_id uuid not null references blobs,
        name text not null,
        media_type text not null,
        uploaded_at timestamptz not null
      );
      create index on attachments (message_id);
      create index on attachments (blob_id);
    `,
  },
  {
    name: '004-screens',
    sql: `
      -- Copies from other services
      create table sites (id uuid primary key, time_zone text not null);
      create table sensors (
        id uuid primary key,
        gateway_id uuid not null,
        name text not null,
        source text not null,
        category text,
        kinds text[] not null,
        expected_interval_seconds int
      );
      create index on sensors (gateway_id);

      -- A read model
      create table screens (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        location text not null,
        language text not null,
        sound boolean not null,
        sensor_ids uuid[] not null,
        created_at timestamptz not null
      );
      create index on screens (company_id);

      -- Secrets
      create table screen_codes (screen_id uuid primary key, digest text not null unique, sealed_code text not null);
      -- The digests of the networks from which a code has worked.
      create table screen_visits (
        digest text references screen_codes (digest) on delete cascade,
        network text,
        primary key (digest, network)
      );
    `,
  },
];
