import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const JOINS = /\bjoin(SharedStack|Product)\(/;

/** Even an idle stack takes a quarter of a core, so the files that start the shared one go after those with their own. */
export class SharedStackLast extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const sharing = sorted.filter(({ moduleId }) => JOINS.test(readFileSync(moduleId, 'utf8')));
    return [...sorted.filter((file) => !sharing.includes(file)), ...sharing];
  }
}
