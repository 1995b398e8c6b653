import { IS_CHECKOUT, UserError } from '@valvur/servers';
import { Command } from 'commander';
import { auditCommand } from './audit/command.ts';
import { backupCommand, restoreCommand } from './backup/command.ts';
import { decodeCommand } from './decode/command.ts';
import { keysCommand, provisionCommand } from './deployment/command.ts';
import { devCommand } from './dev/command.ts';
import { deadLettersCommand } from './operations/dead-letters.ts';
import { rebuildCommand } from './operations/rebuild.ts';
import { simulateCommand } from './simulate/command.ts';
import { startCommand } from './start/command.ts';

const program = new Command('valvur')
  .description('IoT monitoring and alerting')
  .addCommand(startCommand())
  .addCommand(simulateCommand())
  .addCommand(decodeCommand())
  .addCommand(auditCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(rebuildCommand())
  .addCommand(deadLettersCommand())
  .addCommand(keysCommand())
  .addCommand(provisionCommand());
if (IS_CHECKOUT) program.addCommand(devCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
