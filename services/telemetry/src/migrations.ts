import type { Migration } from '@valvur/kit';

export const migrations: Migration[] = [
  {
    name: '001-readings',
    sql: `
      create function from_micros(micros bigint) returns timestamptz language sql stable parallel safe
        return timestamptz 'epoch' + micros * interval '1 microsecond';
      create function to_micros(at timestamptz) returns bigint language sql stable parallel safe
        return (extract(epoch from at) * 1000000)::bigint;

      -- A copy from devices' events
      create table gateways (
        id uuid primary key,
        company_id uuid not null,
        site_id uuid,
        code text not null unique,
        name text not null,
        partition int not null
      );
      create index on gateways (company_id);

      create table tombstones (code text primary key, gateway_id uuid not null);

      -- Tells a partition's owner to forget what it remembers of a gateway. A clean-up waits until it has.
      create table gateway_changes (
        id bigint generated always as identity primary key,
        partition int not null,
        code text not null,
        cleanup jsonb,
        seen boolean not null default false
      );
      create index on gateway_changes (partition, seen);

      -- A read model
      create table retentions (company_id uuid primary key, days int not null);

      -- Made here when first heard; devices' events then say what users decided. A merged one has no key.
      create table sensors (
        id uuid primary key,
        gateway_id uuid not null,
        key text,
        name text not null,
        category text,
        source text,
        expected_interval_seconds int,
        calibrations jsonb not null default '[]',
        first_micros bigint not null,
        unique (gateway_id, key)
      );

      -- One kind of reading from one sensor
      create table series (
        id int generated always as identity primary key,
        gateway_id uuid not null,
        sensor_id uuid not null,
        kind text not null,
        -- Kept only for readings that bring their own time; one before it is backfill.
        newest_micros bigint not null default 0,
        unique (sensor_id, kind)
      );
      create index on series (gateway_id);

      create table zigbee_device_lists (gateway_id uuid primary key, devices jsonb not null);

      -- The key is the only index, and is what makes a redelivered message store nothing twice.
      create table readings (
        at timestamptz not null,
        value double precision not null,
        series_id int not null,
        backfill boolean not null default false,
        primary key (series_id, at) with (fillfactor = 100)
      );
      select create_hypertable('readings', by_range('at', interval '7 days'), create_default_indexes => false);

      create table packed_chunks (chunk_name name primary key);

      -- A gateway has no reading later than this, which spares the telemetry log a look at each of its series.
      create table newest_times (gateway_id uuid primary key, company_id uuid not null, micros bigint not null)
        with (fillfactor = 50);
      create index on newest_times (company_id);

      create table test_readings (
        series_id int not null,
        at timestamptz not null,
        value double precision not null,
        primary key (series_id, at)
      );

      create table canary_readings (partition int primary key, at timestamptz not null, value double precision not null);

      create table rejections (
        gateway_id uuid not null,
        reason text not null,
        count bigint not null,
        last_arrival_micros bigint not null,
        primary key (gateway_id, reason)
      );

      create table gateway_messages (
        gateway_id uuid not null,
        company_id uuid not null,
        arrival_micros bigint not null,
        type text not null,
        topic text not null,
        excerpt text not null,
        bytes int not null,
        readings int not null,
        faults jsonb not null,
        faulty boolean not null generated always as (faults <> '[]') stored,
        primary key (gateway_id, arrival_micros)
      );
      create index on gateway_messages (company_id, arrival_micros);
      create index on gateway_messages (company_id, arrival_micros) where faulty;
    `,
  },
  {
    name: '002-rollups',
    sql: `
      -- first_count, last_count and increase mean something only for a counter.
      create table rollups (
        hour timestamptz not null,
        min double precision not null,
        max double precision not null,
        mean double precision not null,
        first_count double precision,
        last_count double precision,
        increase double precision not null,
        count int not null,
        series_id int not null,
        primary key (series_id, hour)
      );
      select create_hypertable('rollups', by_range('hour', interval '90 days'), create_default_indexes => false);

      -- Hours whose rollup is missing or out of date. It has no key: a mark commits with its readings, and
      -- must outlive a rollup that began before then.
      create table stale_hours (series_id int not null, hour timestamptz not null);
      create index on stale_hours (series_id, hour);
      create index on stale_hours (hour);

      -- A counter's last reading before its meter was replaced or rescaled. The step from it is not energy used.
      create table meter_changes (series_id int not null, at timestamptz not null, primary key (series_id, at));

      -- A counter that fell below half began again from zero. One that fell a little came back from a power
      -- cut with an older saved value.
      create function counter_step(before float8, after float8) returns float8 language sql immutable parallel safe
        return case when after >= before then after - before when after < before / 2 then greatest(after, 0) else 0 end;

      -- Meters report 0 while they start, so a zero neither counts nor resets: the next reading tells which it was.
      create function summarise(series int, since timestamptz, until timestamptz)
      returns table (
        min float8, max float8, mean float8, first_count float8, last_count float8, increase float8, count int
      )
      language sql stable parallel safe as $$
        select min(value), max(value), sum(value) / count(*),
          first(value, at) filter (where value <> 0), last(value, at) filter (where value <> 0),
          sum(counter_step(before, value)), count(*)::int
        from (
          select at, value, lag(value) over (partition by value = 0 order by at) as before
          from readings where series_id = series and at >= since and at < until
        ) as steps
        having count(*) > 0
      $$;
    `,
  },
  {
    name: '003-reports',
    sql: `
      -- Copies from other services
      create table companies (id uuid primary key, name text not null, time_zone text not null);
      create table sites (id uuid primary key, company_id uuid not null, name text not null, time_zone text not null);
      create table standing_changes (
        position bigint generated always as identity,
        gateway_id uuid not null,
        at timestamptz not null,
        change text not null
      );
      create index on standing_changes (gateway_id, at);

      -- A read model
      create table reports (
        id uuid primary key,
        company_id uuid not null,
        name text not null,
        type text not null,
        sensor_ids uuid[] not null,
        site_ids uuid[],
        details jsonb not null,
        created_at timestamptz not null
      );
      create index on reports (company_id);

      -- Work queues
      create table report_schedules (
        report_id uuid primary key,
        company_id uuid not null,
        every text not null,
        time_zone text not null,
        due_at timestamptz not null
      );
      create index on report_schedules (due_at);

      create table report_runs (
        id uuid primary key,
        report_id uuid not null,
        company_id uuid not null,
        details jsonb not null,
        language text not null,
        time_zone text not null,
        "from" timestamptz not null,
        "to" timestamptz not null,
        scheduled boolean not null,
        gateway_ids uuid[] not null,
        requested_at timestamptz not null,
        state text not null default 'queued',
        due_at timestamptz not null,
        attempts int not null default 0,
        claim uuid,
        claimed_until timestamptz,
        progress double precision not null default 0,
        failure text,
        document json
      );
      create index on report_runs (report_id, id);
      create index on report_runs (company_id);
      create index on report_runs (id) where state in ('queued', 'running');
    `,
  },
];
