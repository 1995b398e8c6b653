import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'valvur_';

/** From a quick query to a late alarm. */
const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export type Sample<Label extends string> = Record<Label, string> & { value: number };

/** A service's Prometheus metrics. No label may name a company, a gateway or anything else without a bound. */
export class Metrics {
  readonly registry = new Registry();

  constructor(service: string) {
    this.registry.setDefaultLabels({ service });
  }

  counter<Label extends string = never>(
    name: string,
    help: string,
    labelNames: Label[] = [],
  ): Counter<Label> {
    return new Counter({ name: PREFIX + name, help, labelNames, registers: [this.registry] });
  }

  seconds<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    return new Histogram({
      name: PREFIX + name,
      help,
      labelNames,
      buckets: SECONDS,
      registers: [this.registry],
    });
  }

  /** Read at each scrape. If reading fails it has no samples, and the other metrics are still served. */
  gauge<Label extends string = never>(
    name: string,
    help: string,
    labelNames: Label[],
    read: () => Promise<Sample<Label>[]>,
  ): void {
    const gauge: Gauge = new Gauge({
      name: PREFIX + name,
      help,
      labelNames,
      registers: [this.registry],
      async collect() {
        const samples = await read().catch(() => []);
        gauge.reset();
        // Without labels, a reset leaves a zero that would pass for a reading.
        if (labelNames.length === 0) gauge.remove({});
        for (const { value, ...labels } of samples) gauge.set(labels as Record<string, string>, value);
      },
    });
  }
}
