import { isDeepStrictEqual } from 'node:util';
import {
  AskDisplay,
  CLOSE_CODES,
  type DisplayState,
  type Reading,
  type ServerMessage,
  subjects,
} from '@valvur/contracts';
import { type Broker, pause, Wakeup } from '@valvur/kit';
import type { z } from 'zod';
import type { Fanout, Unsubscribe } from './fanout.ts';
import { readingCoalescer } from './open-topic.ts';

/** Events bring changes at once. This bounds how long a code outlives its replacement should one go missing. */
const REVIEW_MS = 4_000;

/** However many events a company has, a screen asks no more often than this. */
const SHORTEST_REST_MS = 500;

const CONCERNS_SCREENS = /^(content\.screen|alerts\.alarm|devices\.(gateway|sensor))\./;

type Shown = Extract<z.output<typeof AskDisplay.reply>, { type: 'shown' }>;

export interface DisplayViewer {
  broker: Broker;
  fanout: Fanout;
  send: (message: ServerMessage) => void;
}

/** Feeds one wall screen. It hears of its own sensors and of nothing else, not even that something changed. */
export class DisplayFeed {
  private state: DisplayState | undefined;
  private sensorIds = new Set<string>();
  private listening: Unsubscribe[] = [];
  private readonly changed = new Wakeup();
  private readonly readings = readingCoalescer((items) => this.sendOwn(items));

  constructor(
    private readonly code: string,
    private readonly viewer: DisplayViewer,
  ) {}

  /** Ends with the code to close the socket by. It throws if content cannot say that the screen still holds. */
  async run(clientAddress: string, signal: AbortSignal): Promise<number> {
    try {
      while (!signal.aborted) {
        const request = { code: this.code, clientAddress: this.state ? undefined : clientAddress };
        const answer = AskDisplay.reply.parse(
          await this.viewer.broker.request(subjects.question(AskDisplay.type), request),
        );
        if (answer.type !== 'shown') return CLOSE_CODES[answer.type];
        await this.show(answer);
        await pause(SHORTEST_REST_MS, signal);
        await this.changed.wait(REVIEW_MS - SHORTEST_REST_MS, signal);
      }
      return CLOSE_CODES.interrupted;
    } finally {
      this.readings.stop();
      for (const unsubscribe of this.listening) unsubscribe();
    }
  }

  private async show({ companyId, gatewayIds, state }: Shown): Promise<void> {
    if (isDeepStrictEqual(state, this.state)) return;
    const { fanout, send } = this.viewer;
    this.sensorIds = new Set(state.sensors.map(({ id }) => id));

    // The new ones first, so that nothing falls between the two.
    const before = this.listening;
    this.listening = [
      fanout.onEvent(companyId, (type) => CONCERNS_SCREENS.test(type) && this.changed.call()),
      ...gatewayIds.map((gatewayId) =>
        fanout.onReadings({ companyId, siteIds: null }, gatewayId, (items) => this.readings.add(items)),
      ),
    ];
    for (const unsubscribe of before) unsubscribe();
    await fanout.settled();

    this.state = state;
    send({ type: 'display', state });
  }

  private sendOwn(readings: Reading[]): void {
    const items = readings.filter(({ sensorId }) => this.sensorIds.has(sensorId));
    if (items.length > 0) this.viewer.send({ type: 'readings', id: 'display', items });
  }
}
