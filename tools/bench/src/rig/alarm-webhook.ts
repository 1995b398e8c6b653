import { routes } from '@valvur/contracts';
import { type Receiver, startReceiver } from '@valvur/testing';
import { z } from 'zod';
import type { Rig } from './rig.ts';

const Fired = z.object({ type: z.literal('alarm.fired'), data: z.object({ gatewayId: z.string() }) });

export interface HeardAlarm {
  gatewayId: string;
  /** By `performance.now()`. */
  at: number;
}

/** The customer's own system, on loopback. */
export class AlarmWebhook implements AsyncDisposable {
  readonly id: string;
  readonly heard: HeardAlarm[];
  readonly #receiver: Receiver;

  private constructor(id: string, heard: HeardAlarm[], receiver: Receiver) {
    this.id = id;
    this.heard = heard;
    this.#receiver = receiver;
  }

  static async start({ customer }: Rig): Promise<AlarmWebhook> {
    const heard: HeardAlarm[] = [];
    const receiver = await startReceiver(({ body }) => {
      const fired = Fired.safeParse(JSON.parse(body.toString()));
      if (fired.success) heard.push({ gatewayId: fired.data.data.gatewayId, at: performance.now() });
      return { status: 204 };
    });
    const { id } = await customer.call(routes.createWebhook, {
      body: { name: 'Sample receiver', url: receiver.url },
    });
    return new AlarmWebhook(id, heard, receiver);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#receiver[Symbol.asyncDispose]();
  }
}
