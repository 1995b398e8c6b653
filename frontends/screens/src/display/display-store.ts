import type { Display, DisplayState, Reading } from '@valvur/contracts';
import { type DisplayLink, type DisplayListener, Store } from '@valvur/sdk';
import { type Series, seriesOf, type WallData } from '../wall/model/wall-data.ts';
import { ServerClock } from './server-clock.ts';

const BATCH_MS = 250;

/** What a display knows. It holds one value for each kind of each sensor shown, however many arrive. */
export class DisplayStore implements DisplayListener {
  readonly data = new Store<WallData>({ link: 'connecting', series: new Map() });
  readonly clock = new ServerClock();
  /** Has an entry for each sensor shown, so that a reading which overtakes a fetch is kept. */
  #series = new Map<string, Map<string, Series>>();
  #kinds = new Map<string, readonly string[]>();
  #fetchedIds = new Set<string>();
  #batch: ReturnType<typeof setTimeout> | undefined;

  onLink(link: DisplayLink): void {
    const before = this.data.get();
    if (link === 'gone') {
      this.#show([]);
      this.#publish({ link, state: undefined, lostAt: undefined });
    } else if (link === 'live') {
      this.#publish({ link, lostAt: undefined });
    } else {
      this.#publish({ link, lostAt: before.link === 'live' ? this.clock.now() : before.lostAt });
    }
  }

  onState(state: DisplayState): void {
    this.#show(state.sensors);
    this.#publish({ state });
  }

  onFetched(display: Display): void {
    this.clock.set(Date.parse(display.now));
    for (const [sensorId, fetchedKinds] of seriesOf(display)) {
      const known = this.#series.get(sensorId);
      if (!known) continue;
      this.#fetchedIds.add(sensorId);
      for (const [kind, fetched] of fetchedKinds) {
        const live = known.get(kind);
        known.set(
          kind,
          live && live.at > fetched.at ? { ...fetched, value: live.value, at: live.at } : fetched,
        );
      }
    }
    this.#publish({});
  }

  onReadings(readings: Reading[]): void {
    for (const { sensorId, kind, value, at: instant } of readings) {
      // A new kind comes with a new state, and the fetch after that brings its value.
      if (!this.#kinds.get(sensorId)?.includes(kind)) continue;
      const kinds = this.#series.get(sensorId);
      const known = kinds?.get(kind);
      const at = Date.parse(instant);
      if (!known || at >= known.at) kinds?.set(kind, { trend: [], trendAt: at, ...known, value, at });
    }
    this.#batch ??= setTimeout(() => this.#publish({}), BATCH_MS);
  }

  #show(sensors: DisplayState['sensors']): void {
    this.#kinds = new Map(sensors.map(({ id, kinds }) => [id, kinds]));
    this.#series = new Map(sensors.map(({ id }) => [id, this.#series.get(id) ?? new Map<string, Series>()]));
    this.#fetchedIds = new Set([...this.#fetchedIds].filter((id) => this.#kinds.has(id)));
  }

  #publish(change: Partial<WallData>): void {
    clearTimeout(this.#batch);
    this.#batch = undefined;
    const series = new Map([...this.#fetchedIds].map((id) => [id, new Map(this.#series.get(id))]));
    this.data.set({ ...this.data.get(), ...change, series });
  }
}
