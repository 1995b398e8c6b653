import { setTimeout } from 'node:timers/promises';
import type { Trial } from '../scenario.ts';
import { check, type Verdict } from './check.ts';
import { checkCopies } from './copies.ts';
import { gatherEvidence } from './gather.ts';

const LOOK_AGAIN_MS = 2_000;

/** Judges all that has been acknowledged by now. What is missing may be on its way, for up to `settlingMs`. */
export async function settledVerdict(
  { deployment, workload, mail }: Trial,
  settlingMs: number,
): Promise<Verdict> {
  const endMs = Date.now();
  const siteNames = [...workload.user.siteNames];
  for (let cleanLooks = 0; ; await setTimeout(LOOK_AGAIN_MS)) {
    const verdict = check(await gatherEvidence(workload, mail, endMs));
    verdict.violations.push(...(await checkCopies(deployment.sql, siteNames)));
    // A double may be on its way too, so a clean verdict is taken twice.
    const isFinal = verdict.violations.length === 0 ? ++cleanLooks === 2 : Date.now() > endMs + settlingMs;
    if (isFinal) return verdict;
  }
}
