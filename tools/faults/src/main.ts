import { progress } from '@valvur/testing';
import { Command } from 'commander';
import { z } from 'zod';
import { type Result, runScenario } from './run-scenario.ts';
import { SCENARIOS } from './scenarios/scenarios.ts';

const VIOLATIONS_SHOWN = 12;

const names = SCENARIOS.map(({ name }) => name);
const Options = z.object({
  only: z.array(z.enum(names)).default(names),
  seed: z.coerce.number().int().default(1),
});

const command = new Command('npm run test:faults --')
  .description('Strikes stacks of its own while gateways report, and checks that every promise held.')
  .option('--only <scenarios...>', `some of: ${names.join(', ')}`)
  .option('--seed <number>', 'fixes the excursions, the victims and the waits (1)')
  .parse();
const parsed = Options.safeParse(command.opts());
const options = parsed.success ? parsed.data : command.error(z.prettifyError(parsed.error), { exitCode: 2 });
const { only, seed } = options;

// Exiting stops every process that was started.
process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));

const results: Result[] = [];
for (const scenario of SCENARIOS.filter(({ name }) => only.includes(name))) {
  const result = await runScenario(scenario, { seed });
  results.push(result);
  report(result);
}
console.table(
  results.map(({ violations, notes: _notes, logs: _logs, ...figures }) => ({
    ...figures,
    violations: violations.length,
  })),
);
process.exit(results.some(({ violations }) => violations.length > 0) ? 1 : 0);

function report({ scenario, violations, notes, logs }: Result): void {
  progress(`${scenario}: ${logs ? `${violations.length} violations; the logs are in ${logs}` : 'held'}`);
  for (const [name, value] of Object.entries(notes)) console.log(`${scenario}: ${name}: ${value}`);
  for (const violation of violations.slice(0, VIOLATIONS_SHOWN)) console.log(`${scenario}: ✗ ${violation}`);
}
