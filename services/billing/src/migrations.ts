import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-billing',
    sql: `
      -- Copies from other services
      create table companies (id uuid primary key, name text not null);
      create table sites (id uuid primary key, name text not null);
      create table gateways (id uuid primary key, company_id uuid not null, site_id uuid, active boolean not null default true);
      create index on gateways (company_id);
      create table sensors (id uuid primary key, gateway_id uuid not null, hidden boolean not null default false);
      create index on sensors (gateway_id);

      -- Read models. Days are text, which sorts as they do and knows no zone.
      create table settings (id uuid primary key, settings jsonb not null);
      create table price_lists (id uuid primary key, valid_from text not null, details jsonb not null, created_at timestamptz not null);
      create table quote_requests (id uuid primary key, state text not null, received_at timestamptz not null);
      create table offers (
        id uuid primary key,
        number int not null,
        facts jsonb not null,
        state text not null,
        subscription_id uuid,
        created_at timestamptz not null,
        sent_at timestamptz
      );
      create table subscriptions (
        id uuid primary key,
        company_id uuid not null,
        standing jsonb not null,
        state text not null,
        renews_on text not null,
        accepted_at timestamptz not null
      );
      create index on subscriptions (company_id);
      create index on subscriptions (renews_on) where state <> 'ended';
      create table invoices (
        id uuid primary key,
        company_id uuid not null,
        subscription_id uuid not null,
        corrects_id uuid,
        number text not null unique,
        kind text not null,
        currency text not null,
        issued_on text not null,
        due_on text not null,
        net bigint not null,
        total bigint not null,
        facts jsonb not null,
        reminded_after_days int not null default 0
      );
      create index on invoices (company_id);
      create index on invoices (subscription_id);
      create index on invoices (corrects_id);
      create table payments (
        id uuid primary key,
        company_id uuid not null,
        invoice_id uuid not null,
        method text not null,
        amount bigint not null,
        currency text not null,
        reference text not null,
        paid_on text not null
      );
      create index on payments (company_id);
      create index on payments (invoice_id);
      create table refunds (
        id uuid not null,
        payment_id uuid not null,
        amount bigint not null,
        state text not null,
        at timestamptz not null,
        settled_on text,
        primary key (payment_id, id)
      );

      -- Personal data
      create table quote_request_details (
        id uuid primary key,
        name text not null,
        email text not null,
        phone text not null,
        company_name text not null,
        message text not null,
        language text not null,
        plan text not null,
        currency text not null,
        quantities jsonb not null,
        promotion_percent double precision not null
      );
      create index on quote_request_details (email);
      create table offer_addressees (id uuid primary key, name text not null, email text not null, company_name text not null, note text not null);
      create table profiles (company_id uuid primary key, profile jsonb not null);

      -- Business records, which outlive their people's accounts
      create table acceptances (subscription_id uuid primary key, accepted_by text not null);
      create table invoice_documents (id uuid primary key, buyer_name text not null, pdf bytea not null);
      create trigger append_only before update or delete or truncate on invoice_documents
        for each statement execute function refuse_change();

      -- A row, not a sequence, so that a transaction that fails gives its number back.
      create table invoice_numbers (series text primary key, last int not null);
      create sequence offer_numbers as int start 1001;

      -- Work queues
      create table card_attempts (
        id uuid primary key,
        company_id uuid not null,
        subscription_id uuid not null,
        invoice_id uuid not null,
        amount bigint not null,
        currency text not null,
        language text not null,
        token text not null unique,
        state text not null default 'open',
        provider_payment_id text not null default '',
        transaction_id text,
        started_at timestamptz not null,
        expires_at timestamptz not null,
        check_at timestamptz
      );
      create index on card_attempts (check_at) where check_at is not null;
      create index on card_attempts (invoice_id);
      create table usage_notices (company_id uuid primary key, gateway int not null, sensor int not null, told_on text not null);
    `,
  },
];
