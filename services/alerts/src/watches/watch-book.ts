import type { BatchEntry } from '@valvur/contracts';
import { isAboutSilence, wakeOf } from '../evaluation/evaluate.ts';
import { isFlapping } from '../evaluation/flapping.ts';
import type { Watch } from '../evaluation/evaluate-batch.ts';

/** The rest wait for the next tick. New watches come last, so that a wide new rule delays no timer. */
const MAX_WOKEN = 500;

export interface KeptWatch extends Watch {
  alarmId: string | null;
  /** It has no state yet. */
  isNew: boolean;
}

/** A partition's watches in its owner's memory, where their state may be ahead of what is stored. */
export class WatchBook<Watched extends KeptWatch> {
  private readonly byGateway = new Map<string, Watched[]>();
  /** By id. */
  private readonly changed = new Map<string, Watched>();

  get unsaved(): Watched[] {
    return [...this.changed.values()];
  }

  get isSaved(): boolean {
    return this.changed.size === 0;
  }

  noteChanged(watch: Watched): void {
    watch.isNew = false;
    this.changed.set(watch.id, watch);
  }

  noteSaved(): void {
    this.changed.clear();
  }

  /** A dead gateway's alarm is shared, and a watch that flaps counts on it to stay open. */
  isKeptOpenByAnother({ id, gatewayId, alarmId }: Watched): boolean {
    const others = this.byGateway.get(gatewayId)?.filter((other) => other.id !== id) ?? [];
    return others.some((other) => alarmId && other.alarmId === alarmId && isFlapping(other.state.flapping));
  }

  /** Takes `stored` for all that these gateways now have. A watch that stays keeps what it has learnt meanwhile. */
  replace(gatewayIds: string[], stored: Watched[], listeningMicros: number): void {
    const ahead = new Map<string, Watched>();
    for (const gatewayId of gatewayIds) {
      for (const watch of this.byGateway.get(gatewayId) ?? []) {
        if (this.changed.delete(watch.id)) ahead.set(watch.id, watch);
      }
      this.byGateway.delete(gatewayId);
    }

    for (const watch of stored) {
      const earlier = ahead.get(watch.id);
      if (earlier) this.noteChanged(Object.assign(watch, { state: earlier.state, alarmId: earlier.alarmId }));
      // Maintenance, a zone or an interval may have changed what it waits for.
      watch.wakeMicros = wakeOf(watch, watch.state, listeningMicros);
    }
    for (const [gatewayId, watches] of Map.groupBy(stored, (watch) => watch.gatewayId)) {
      this.byGateway.set(gatewayId, watches);
    }
  }

  /** Those that these entries can change: on a sensor that is heard, on a gateway's presence, or due by a tick. */
  concernedBy(entries: BatchEntry[]): Watched[] {
    const [sensorIds, gatewayIds] = [new Set<string | null>(), new Set<string>()];
    let tickMicros: number | undefined;
    for (const entry of entries) {
      if (entry.type === 'tick') {
        tickMicros = entry.arrivalMicros;
        continue;
      }
      gatewayIds.add(entry.gatewayId);
      for (const [sensorId] of entry.type === 'test' ? [entry.reading] : entry.readings)
        sensorIds.add(sensorId);
    }

    const heard = [...gatewayIds]
      .flatMap((gatewayId) => this.byGateway.get(gatewayId) ?? [])
      .filter(({ sensorId, condition }) => sensorIds.has(sensorId) || isAboutSilence(condition));
    return tickMicros === undefined ? heard : [...new Set([...heard, ...this.dueBy(tickMicros)])];
  }

  private dueBy(micros: number): Watched[] {
    const due: Watched[] = [];
    for (const watches of this.byGateway.values()) {
      for (const watch of watches)
        if (watch.isNew || (watch.wakeMicros ?? Infinity) <= micros) due.push(watch);
    }
    return due.sort((a, b) => Number(a.isNew) - Number(b.isNew)).slice(0, MAX_WOKEN);
  }
}
