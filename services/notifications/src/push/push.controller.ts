import { Controller } from '@nestjs/common';
import { type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route, type SignedInUser } from '@valvur/kit';
import { Outbox } from '../deliveries/outbox.ts';
import { PushKeys } from './push-keys.ts';
import { PushSubscriptions } from './push-subscriptions.ts';

@Controller()
export class PushController {
  constructor(
    private readonly keys: PushKeys,
    private readonly subscriptions: PushSubscriptions,
    private readonly outbox: Outbox,
  ) {}

  @Route(routes.getPushKey)
  async key(): Promise<{ publicKey: string }> {
    return { publicKey: (await this.keys.vapid()).publicKey };
  }

  @Route(routes.subscribeToPush)
  subscribe(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.subscribeToPush>,
  ): Promise<void> {
    return this.subscriptions.subscribe(caller, body);
  }

  @Route(routes.unsubscribeFromPush)
  unsubscribe(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.unsubscribeFromPush>,
  ): Promise<void> {
    return this.subscriptions.unsubscribe(caller, body.endpoint);
  }

  @Route(routes.testPush)
  async test(@Caller() { actor, companyId }: Member): Promise<{ browsers: number }> {
    if ((await this.subscriptions.of(actor.id, companyId)).length === 0) return { browsers: 0 };
    const ids = await this.outbox.postTests(companyId, [
      { target: { type: 'member', id: actor.id }, channel: 'push' },
    ]);
    return { browsers: ids.length };
  }
}
