import type { AlarmEvidence, AlarmStep, Delivery } from '@valvur/contracts';

export type EvidenceReading = AlarmEvidence['readings'][number];

export type TimelineEntry = { at: string } & (
  | { type: 'began' }
  | { type: 'readings'; readings: EvidenceReading[] }
  | { type: 'step'; step: AlarmStep }
  | { type: 'delivery'; delivery: Delivery }
);

type Evidence = Pick<AlarmEvidence, 'beganAt' | 'firedAt' | 'readings' | 'steps'>;

/**
 * Oldest first, and at the same instant a cause before its effect. Readings with nothing between them are one
 * entry, so that a thousand of them do not bury what people did.
 */
export function timelineOf(alarm: Evidence, deliveries: readonly Delivery[]): TimelineEntry[] {
  const { beganAt, firedAt, readings, steps } = alarm;
  const entries: TimelineEntry[] = [
    ...(Date.parse(beganAt) < Date.parse(firedAt) ? [{ type: 'began' as const, at: beganAt }] : []),
    ...readings.map((reading) => ({ type: 'readings' as const, at: reading.at, readings: [reading] })),
    ...steps.map((step) => ({ type: 'step' as const, at: step.at, step })),
    ...deliveries.map((delivery) => ({ type: 'delivery' as const, at: delivery.queuedAt, delivery })),
  ];

  const timeline: TimelineEntry[] = [];
  for (const entry of entries.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const previous = timeline.at(-1);
    if (entry.type === 'readings' && previous?.type === 'readings') previous.readings.push(...entry.readings);
    else timeline.push(entry);
  }
  return timeline;
}
