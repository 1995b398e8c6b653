import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-readings',
    sql: `
      -- A copy from devices' events
      create table gateways (id uuid primary key, company_id uuid not null, site_id uuid, code text not null unique);

      -- One kind of reading from one sensor
      create table series (
        id int generated always as identity primary key,
        company_id uuid not null,
        gateway_id uuid not null,
        sensor_id uuid not null,
        sensor_key text not null,
        kind text not null,
        unique (sensor_id, kind)
      );
      create index on series (gateway_id);
      create index on series (company_id, id);

      -- The key is the only index, and is what makes a redelivered message store nothing twice.
      create table readings (
        at timestamptz not null,
        value double precision not null,
        series_id int not null,
        primary key (series_id, at)
      );
      select create_hypertable('readings', by_range('at', interval '7 days'), create_default_indexes => false);

      create table rejections (
        gateway_id uuid not null,
        reason text not null,
        count bigint not null,
        last_arrival_micros bigint not null,
        primary key (gateway_id, reason)
      );

      create function from_micros(micros bigint) returns timestamptz language sql stable parallel safe
        return timestamptz 'epoch' + micros * interval '1 microsecond';
    `,
  },
];
