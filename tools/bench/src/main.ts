import { Command } from 'commander';
import { z } from 'zod';
import { MIN_ROUNDS } from './drain/backlog.ts';
import { benchPages } from './pages/pages.ts';
import { FULL, QUICK, SCENARIOS } from './plan.ts';
import { Rig } from './rig/rig.ts';
import { runScenarios } from './run-scenarios.ts';
import { verdictsOn } from './targets.ts';

const Count = z.coerce.number().int().min(1);
const Options = z.object({
  quick: z.boolean().default(false),
  json: z.boolean().default(false),
  pages: z.boolean().default(false),
  only: z.array(z.enum(SCENARIOS)).default([...SCENARIOS]),
  gateways: Count.min(500).max(50_000).optional(),
  messages: Count.min(MIN_ROUNDS).max(200).optional(),
  runs: Count.max(10).optional(),
});

const command = new Command('npm run bench --')
  .description('Measures a stack of its own, beside a floor and Node-RED. A wrong answer fails the run.')
  .option('--quick', 'a smaller run, in under five minutes')
  .option('--json', 'print the results alone, as JSON')
  .option('--only <scenarios...>', `some of: ${SCENARIOS.join(', ')}`)
  .option('--gateways <count>', `simulated gateways (${FULL.gateways})`)
  .option('--messages <count>', `messages of five readings from each, in a backlog (${FULL.messages})`)
  .option('--runs <count>', `drains to take the median of (${FULL.runs})`)
  .option('--pages', "instead, time the panel's pages in a browser")
  .parse();
const parsed = Options.safeParse(command.opts());
const options = parsed.success ? parsed.data : command.error(z.prettifyError(parsed.error), { exitCode: 2 });
const { quick, json, pages, only, ...sizes } = options;
const plan = { ...(quick ? QUICK : FULL), ...sizes };

await using rig = await Rig.start();
if (pages) {
  await benchPages(rig, plan);
} else {
  const results = await runScenarios(rig, plan, only);
  console.log(JSON.stringify(results, roundedForReading, 2));
  if (!json) console.table(verdictsOn(results));
}

function roundedForReading(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toFixed(3)) : value;
}
