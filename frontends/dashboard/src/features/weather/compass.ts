const POINTS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

export function compassPointOf(degrees: number): (typeof POINTS)[number] {
  return POINTS.at(Math.round((degrees * POINTS.length) / 360) % POINTS.length) ?? 'n';
}
