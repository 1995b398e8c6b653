import {
  type Recipient,
  ScenarioChanged,
  ScenarioCreated,
  ScenarioDeleted,
  type ScenarioDetails,
  scenarioEvents,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type ScenarioCommand =
  | { type: 'Create' | 'Change'; details: ScenarioDetails }
  | { type: 'DropRecipient'; id: string }
  | { type: 'Delete' };

export const scenarioDecider: Decider<
  ScenarioDetails | undefined,
  ScenarioCommand,
  (typeof scenarioEvents)[number]
> = {
  events: scenarioEvents,
  initialState: undefined,
  evolve: (_, event) => (event.type === ScenarioDeleted.type ? undefined : event.data),
  decide(command, scenario) {
    if (command.type === 'Create') return [{ type: ScenarioCreated.type, data: command.details }];
    if (!scenario) throw new DomainError('scenario_not_found');
    if (command.type === 'Delete') return [{ type: ScenarioDeleted.type, data: {} }];

    if (command.type !== 'DropRecipient') return [{ type: ScenarioChanged.type, data: command.details }];
    const isNamed = everyoneIn(scenario).some(({ id }) => id === command.id);
    return isNamed ? [{ type: ScenarioChanged.type, data: without(scenario, command.id) }] : [];
  },
};

export function everyoneIn({ recipients, escalation }: ScenarioDetails): Recipient[] {
  return [...recipients, ...escalation.flatMap((step) => step.recipients)];
}

function without(scenario: ScenarioDetails, recipientId: string): ScenarioDetails {
  const others = (recipients: Recipient[]): Recipient[] => recipients.filter(({ id }) => id !== recipientId);
  const escalation = scenario.escalation.map((step) => ({ ...step, recipients: others(step.recipients) }));
  return { ...scenario, recipients: others(scenario.recipients), escalation };
}
