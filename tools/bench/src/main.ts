import { startStack, type TestStack } from '@valvur/testing';
import { Command } from 'commander';
import { z } from 'zod';
import { type Drain, DrainBench } from './drain-bench.ts';
import { medianOf } from './median.ts';
import { benchPages } from './pages-bench.ts';

const Count = z.coerce.number().int().min(1);
const Options = z.object({
  gateways: Count.max(50_000),
  messages: Count.max(200),
  runs: Count.max(10),
  pages: z.boolean().default(false),
});

const given = new Command('npm run bench --')
  .description('Measures how fast a stack of its own drains a backlog.')
  .option('--gateways <count>', 'simulated gateways', '5000')
  .option('--messages <count>', 'messages of five readings from each, per run', '80')
  .option('--runs <count>', 'runs to take the median of', '3')
  .option('--pages', "instead, time the panel's pages in a browser")
  .parse()
  .opts();
const parsed = Options.safeParse(given);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}
const { gateways, messages, runs, pages } = parsed.data;

function describe({ readings, seconds, batches }: Drain): string {
  const whole = (count: number): string => Math.round(count).toLocaleString('en');
  return (
    `${whole(readings)} readings in ${seconds.toFixed(1)} s: ${whole(readings / seconds)} a second, ` +
    `${whole(readings / batches)} to a batch`
  );
}

async function benchDrain(stack: TestStack): Promise<void> {
  await using bench = await DrainBench.connect(stack);
  console.error(`Registering ${gateways} gateways`);
  await bench.register(gateways);
  console.log(`First contact, every sensor new: ${describe(await bench.drain(1))}`);

  const drains: Drain[] = [];
  for (let run = 1; run <= runs; run++) {
    const drain = await bench.drain(messages);
    console.log(`Run ${run}: ${describe(drain)}`);
    drains.push(drain);
  }
  const median = medianOf(drains, ({ seconds }) => seconds);
  if (median) console.log(`Median: ${describe(median)}`);
}

console.error('Starting the stack');
const stack = await startStack();
try {
  await (pages ? benchPages(stack, gateways, runs) : benchDrain(stack));
} finally {
  await stack.stop();
}
