export function medianOf<Run>(runs: Run[], measure: (run: Run) => number): Run | undefined {
  return runs.toSorted((a, b) => measure(a) - measure(b))[Math.floor(runs.length / 2)];
}
