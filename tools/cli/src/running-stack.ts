import { readStackFile, type StackInfo, UserError } from '@valvur/servers';

export function runningStack(dataDir: string): StackInfo {
  const stack = readStackFile(dataDir);
  if (stack === undefined) {
    throw new UserError(
      `No stack is running on ${dataDir}. Run "npm start" first, or name its folder with --data-dir.`,
    );
  }
  return stack;
}
