import type { CurrentWeather } from '@valvur/contracts';
import type { Clock, Log } from '@valvur/kit';
import { LRUCache } from 'lru-cache';
import type { OpenMeteo } from './open-meteo.ts';
import type { Coordinates } from './site-locations.ts';

const MINUTE_MS = 60_000;
/** The provider's values change no faster. */
const FRESH_MS = 15 * MINUTE_MS;
const RETRY_MS = MINUTE_MS;
const USABLE_MS = 120 * MINUTE_MS;
const MAX_PLACES = 10_000;

interface Entry {
  answer?: { weather: CurrentWeather; usableUntil: Date };
  askAgainAt: Date;
  asking?: Promise<void>;
}

/** Asks the provider about a place as seldom as it can, since calls are counted and billed. */
export class WeatherCache {
  private readonly entries = new LRUCache<string, Entry>({ max: MAX_PLACES });

  constructor(
    private readonly provider: OpenMeteo,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Undefined if the provider fails and no recent answer is left. */
  async at(exact: Coordinates): Promise<CurrentWeather | undefined> {
    const place = { latitude: rounded(exact.latitude), longitude: rounded(exact.longitude) };
    const key = `${place.latitude},${place.longitude}`;
    const entry = this.entries.get(key) ?? { askAgainAt: this.clock.now() };
    this.entries.set(key, entry);

    if (entry.askAgainAt <= this.clock.now()) {
      entry.asking ??= this.refresh(entry, place).finally(() => delete entry.asking);
      await entry.asking;
    }
    return entry.answer && this.clock.now() < entry.answer.usableUntil ? entry.answer.weather : undefined;
  }

  private async refresh(entry: Entry, place: Coordinates): Promise<void> {
    try {
      entry.answer = {
        weather: await this.provider.currentAt(place),
        usableUntil: this.clock.after(USABLE_MS),
      };
      entry.askAgainAt = this.clock.after(FRESH_MS);
    } catch (error) {
      this.log.warn({ cause: String(error) }, 'The weather provider did not answer');
      entry.askAgainAt = this.clock.after(RETRY_MS);
    }
  }
}

/** To about a kilometre: neighbours share a call, and the provider learns nobody's address. */
function rounded(degrees: number): number {
  return Math.round(degrees * 100) / 100;
}
