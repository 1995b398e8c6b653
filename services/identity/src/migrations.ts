import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-users-and-companies',
    sql: `
      -- Read models
      create table users (id uuid primary key, staff boolean not null, created_at timestamptz not null);

      create table companies (id uuid primary key, name text not null, time_zone text not null);

      create table members (
        user_id uuid not null,
        company_id uuid not null,
        role text not null,
        joined_at timestamptz not null,
        primary key (user_id, company_id)
      );

      -- Personal data and secrets, which stay out of events so that they can be erased
      create table credentials (
        user_id uuid primary key,
        email text not null unique,
        password_hash text not null,
        email_confirmed_at timestamptz,
        last_sign_in_at timestamptz
      );

      create table sessions (
        id uuid primary key,
        user_id uuid not null,
        generation int not null,
        signed_in_at timestamptz not null,
        refreshed_at timestamptz not null
      );
      create index on sessions (user_id);

      create table signing_keys (id uuid primary key, public_jwk jsonb not null, sealed_private_jwk text not null);
    `,
  },
];
