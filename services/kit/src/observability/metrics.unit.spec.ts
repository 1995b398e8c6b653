import { expect, it } from 'vitest';
import { Metrics } from './metrics.ts';

it('leaves out a gauge that cannot be read, and serves the rest', async () => {
  const metrics = new Metrics('sample');
  let isAway = false;
  const read = async <Sample>(sample: Sample) => {
    if (isAway) throw new Error('Away');
    return [sample];
  };
  metrics.counter('things_total', 'Things').inc();
  metrics.gauge('plain', 'Plain', [], () => read({ value: 2 }));
  metrics.gauge('labelled', 'Labelled', ['kind'], () => read({ kind: 'a', value: 3 }));
  const samples = async () => (await metrics.registry.metrics()).match(/^valvur.+/gm);

  expect(await samples()).toEqual([
    'valvur_things_total{service="sample"} 1',
    'valvur_plain{service="sample"} 2',
    'valvur_labelled{kind="a",service="sample"} 3',
  ]);
  isAway = true;
  expect(await samples()).toEqual(['valvur_things_total{service="sample"} 1']);
});
