import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-read-models',
    sql: `
      create table users (id uuid primary key, staff boolean not null, created_at timestamptz not null);

      create table companies (
        id uuid primary key,
        name text not null,
        time_zone text not null,
        requires_second_factor boolean not null default false,
        suspended boolean not null default false,
        closed boolean not null default false,
        created_at timestamptz not null
      );

      create table members (
        user_id uuid not null,
        company_id uuid not null,
        role text not null,
        site_ids uuid[],
        joined_at timestamptz not null,
        primary key (user_id, company_id)
      );
      create index on members (company_id);

      create table sites (id uuid primary key, company_id uuid not null, name text not null, time_zone text not null);
      create index on sites (company_id);

      -- Only the open ones
      create table invitations (
        id uuid primary key,
        company_id uuid not null,
        invited_by text not null,
        role text not null,
        site_ids uuid[],
        expires_at timestamptz not null
      );

      -- Only the unrevoked ones
      create table api_keys (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        scopes text[] not null,
        site_ids uuid[],
        created_at timestamptz not null,
        expires_at timestamptz
      );

      create table sso_connections (company_id uuid primary key, settings jsonb not null, verified_domain text unique);
    `,
  },
  {
    name: '002-personal-data-and-secrets',
    sql: `
      create table suspension_reasons (company_id uuid primary key, reason text not null);

      create table accounts (
        user_id uuid primary key,
        email text unique,
        phone text unique,
        password_hash text,
        email_confirmed_at timestamptz,
        phone_confirmed_at timestamptz,
        new_email text,
        new_phone text,
        user_metadata jsonb not null default '{}',
        app_metadata jsonb not null default '{}',
        banned_until timestamptz,
        last_sign_in_at timestamptz,
        updated_at timestamptz not null
      );

      -- Outside identities. An account's own address and number need no row.
      create table identities (
        id uuid primary key,
        user_id uuid not null references accounts on delete cascade,
        provider text not null,
        issuer text not null,
        subject text not null,
        data jsonb not null,
        created_at timestamptz not null,
        unique (provider, issuer, subject)
      );
      create index on identities (user_id);

      create table sessions (
        id uuid primary key,
        user_id uuid not null references accounts on delete cascade,
        generation int not null,
        aal text not null,
        methods jsonb not null,
        sso_company_id uuid,
        by_sms boolean not null,
        user_agent text not null,
        address text not null,
        signed_in_at timestamptz not null,
        refreshed_at timestamptz not null
      );
      create index on sessions (user_id);

      create table factors (
        id uuid primary key,
        user_id uuid not null references accounts on delete cascade,
        factor_type text not null,
        status text not null,
        friendly_name text not null,
        phone text,
        sealed_secret text,
        last_used_step bigint not null default 0,
        created_at timestamptz not null
      );
      create index on factors (user_id);

      create table challenges (
        id uuid primary key,
        factor_id uuid not null references factors on delete cascade,
        session_id uuid not null,
        code_digest text,
        attempts int not null default 0,
        expires_at timestamptz not null
      );

      create table one_time_codes (
        address text not null,
        purpose text not null,
        owner text not null,
        user_id uuid references accounts on delete cascade,
        code_digest text not null,
        link_digest text not null unique,
        pending jsonb not null,
        attempts int not null default 0,
        expires_at timestamptz not null,
        primary key (address, purpose, owner)
      );

      create table address_changes (
        user_id uuid not null references accounts on delete cascade,
        purpose text not null,
        new_address text not null,
        -- The addresses that have yet to confirm
        awaits text[] not null,
        primary key (user_id, purpose)
      );

      create table provider_flows (key_digest text primary key, sealed_flow text not null, expires_at timestamptz not null);
      create table spent_proofs (digest text primary key, expires_at timestamptz not null);

      create table signing_keys (
        id uuid primary key,
        public_jwk jsonb not null,
        sealed_private_jwk text not null,
        signs_from timestamptz not null,
        expires_at timestamptz
      );

      create table site_places (site_id uuid primary key, address text, coordinates jsonb);

      create table invitation_addresses (
        invitation_id uuid primary key,
        email text not null,
        language text not null,
        token_digest text not null unique,
        expires_at timestamptz not null
      );

      create table api_key_secrets (
        key_id uuid primary key,
        secret_hash text not null unique,
        ending text not null,
        last_used_at timestamptz
      );
    `,
  },
  {
    name: '003-audit-trail',
    sql: `
      create table audit_entries (
        chain uuid not null,
        number bigint not null,
        event_id uuid not null,
        time timestamptz not null,
        type text not null,
        actor_type text not null,
        actor_id text not null,
        target_id uuid not null,
        -- As text, so that the bytes that were hashed are the bytes that are kept.
        data text not null,
        hash text not null,
        primary key (chain, number)
      );
      create index on audit_entries (actor_id);
      create index on audit_entries (target_id, number);
      create trigger append_only before update or delete or truncate on audit_entries
        for each statement execute function refuse_change();

      -- Where each chain ends, so that a cut-off tail shows.
      create table audit_heads (chain uuid primary key, number bigint not null, hash text not null);
    `,
  },
];
