import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const FRONTENDS = join(import.meta.dirname, '../../../frontends');
const read = (path: string) => readFileSync(join(FRONTENDS, path), 'utf8');

function namesIn(source: string, statement: RegExp) {
  const names = [...source.matchAll(statement)].flatMap(([, list]) => list!.split(','));
  return names.map((name) => name.trim().split(' ')[0]!).filter((name) => name !== '' && name !== 'type');
}

it('the shell provides all that any frontend imports from React Router', () => {
  const provided = namesIn(read('sdk/build/shared-router.mjs'), /export \{([^}]*)\}/g);
  const imported = globSync('*/src/**/*.{ts,tsx}', { cwd: FRONTENDS })
    .filter((path) => !/\.spec\.|[\\/]server[\\/]/.test(path))
    .flatMap((path) => namesIn(read(path), /import \{([^}]*)\} from 'react-router'/g));

  expect(imported).toContain('useLocation');
  expect(imported.filter((name) => !provided.includes(name))).toEqual([]);
});
