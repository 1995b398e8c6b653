import {
  type EventOf,
  WebhookAdded,
  WebhookChanged,
  WebhookDeleted,
  webhookEvents,
  WebhookSecretRotated,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type WebhookFacts = EventOf<typeof WebhookAdded>['data'];

type WebhookCommand =
  | { type: 'Add'; facts: WebhookFacts }
  | { type: 'Change'; facts: Partial<WebhookFacts> }
  | { type: 'TurnOff' | 'RotateSecret' | 'Delete' };

export const webhookDecider: Decider<boolean, WebhookCommand, (typeof webhookEvents)[number]> = {
  events: webhookEvents,
  initialState: false,
  evolve: (_, event) => event.type !== WebhookDeleted.type,
  decide(command, exists) {
    if (command.type === 'Add') return [{ type: WebhookAdded.type, data: command.facts }];
    // Its answer may come after it was deleted.
    if (command.type === 'TurnOff')
      return exists ? [{ type: WebhookChanged.type, data: { active: false } }] : [];
    if (!exists) throw new DomainError('webhook_not_found');
    if (command.type === 'Change') return [{ type: WebhookChanged.type, data: command.facts }];
    return [{ type: command.type === 'Delete' ? WebhookDeleted.type : WebhookSecretRotated.type, data: {} }];
  },
};
