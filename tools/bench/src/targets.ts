import type { Results } from './run-scenarios.ts';

type Target = [
  key: string,
  figure: number | undefined,
  bound: 'at least' | 'at most' | 'under',
  limit: number,
];

interface Verdict {
  measured: number;
  target: string;
  verdict: 'met' | 'MISSED';
}

/** By JSON key. A scenario that did not run has no line. */
export function verdictsOn(results: Results): Record<string, Verdict> {
  const verdicts: Record<string, Verdict> = {};
  for (const [key, figure, bound, limit] of targetsOf(results)) {
    if (figure === undefined) continue;
    const isMet = { 'at least': figure >= limit, 'at most': figure <= limit, under: figure < limit }[bound];
    verdicts[key] = {
      measured: Number(figure.toFixed(2)),
      target: `${bound} ${limit}`,
      verdict: isMet ? 'met' : 'MISSED',
    };
  }
  return verdicts;
}

function targetsOf({ drain, sustained, storm, api, backtest, memory, scaling, storage }: Results): Target[] {
  return [
    ['drain.ratioToFloor', drain?.ratioToFloor, 'at least', 0.5],
    ['drain.ratioToNodeRed', drain?.ratioToNodeRed, 'at least', 4],
    ['sustained.alarmP99Ms', sustained?.alarmP99Ms, 'under', 500],
    ['sustained.lost', sustained?.lost, 'at most', 0],
    ['sustained.liveP99Ms', sustained?.liveP99Ms, 'under', 1_000],
    ['storm.seconds', storm?.seconds, 'at most', 20],
    ['api.p95Ms', api?.p95Ms, 'under', 150],
    ['backtest.ms', backtest?.ms, 'under', 500],
    ['memory.idleMb', memory?.idleMb, 'under', 1_200],
    ['memory.peakMb', memory?.peakMb, 'under', 2_500],
    ['scaling.worstRatio', scaling?.worstRatio, 'at most', 1.5],
    ['storage.bytesPerReading', storage?.bytesPerReading, 'at most', 90],
    ['storage.compressedBytesPerReading', storage?.compressedBytesPerReading, 'at most', 10],
  ];
}
