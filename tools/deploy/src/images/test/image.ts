import { cp, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from '@valvur/servers';
import { DockerfileParser } from 'dockerfile-ast';

/** What a Dockerfile puts in its image's working folder, and how it runs it. */
export async function readImage(dockerfile: string, args: Record<string, string> = {}) {
  const parsed = DockerfileParser.parse(await readFile(join(ROOT, dockerfile), 'utf8'));
  const argumentsOf = (keyword: string) =>
    parsed
      .getInstructions()
      .filter((instruction) => instruction.getKeyword() === keyword)
      .map((instruction) =>
        instruction.getArgumentsContent()!.replaceAll(/\$\{(\w+)\}/g, (_, name) => args[name]!),
      );
  const copies = argumentsOf('COPY').map((line) => line.split(' ') as [from: string, to: string]);

  return {
    sources: copies.map(([from]) => from),
    user: argumentsOf('USER').at(-1),
    entrypoint: JSON.parse(argumentsOf('ENTRYPOINT')[0]!) as string[],
    env: Object.fromEntries(
      parsed.getENVs().flatMap((line) => line.getProperties().map((it) => [it.getName(), it.getValue()!])),
    ),
    /** `builds` gives other folders in place of some sources. */
    async unpackInto(dir: string, builds: Record<string, string> = {}) {
      for (const [from, to] of copies) {
        await cp(builds[from] ?? join(ROOT, from), join(dir, to, from.endsWith('/') ? '' : basename(from)), {
          recursive: true,
        });
      }
    },
  };
}
