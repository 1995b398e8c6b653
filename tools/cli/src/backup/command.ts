import { resolve } from 'node:path';
import { codeOf, messageOf, UserError } from '@valvur/servers';
import { Command } from 'commander';
import { dataDirOption, notEmpty } from '../options.ts';
import { backUpDataFolder, backUpDeployment } from './backup.ts';
import { restore } from './restore.ts';

const toPath = (text: string): string => resolve(notEmpty(text));

export function backupCommand(): Command {
  return new Command('backup')
    .description('Copy the database, the files and the keys into a new folder, while the stack runs or not')
    .argument('<folder>', 'where the backup goes', toPath)
    .addOption(dataDirOption("the stack's data folder"))
    .option(
      '--keys <file>',
      "a deployment's env file instead; DATABASE_URL and STORAGE_DIR name its data",
      toPath,
    )
    .action((folder: string, { dataDir, keys }: { dataDir: string; keys?: string }) =>
      privately(() => (keys ? backUpDeployment(folder, keys) : backUpDataFolder(folder, dataDir))),
    );
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Restore a backup into a new data folder')
    .argument('<folder>', 'the backup', toPath)
    .addOption(dataDirOption('the new data folder'))
    .addHelpText(
      'after',
      "\nA deployment's backup goes into the empty database that DATABASE_URL names, and STORAGE_DIR.",
    )
    .action((folder: string, { dataDir }: { dataDir: string }) => privately(() => restore(folder, dataDir)));
}

/** What it writes is closed to other users. A full disk or a refused password is the user's to mend. */
async function privately(work: () => Promise<void>): Promise<void> {
  process.umask(0o077);
  try {
    await work();
  } catch (error) {
    const code = codeOf(error);
    throw code ? new UserError(`It did not finish: ${messageOf(error) || code}`) : error;
  }
}
