import { isDeepStrictEqual } from 'node:util';
import {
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

    const data = command.type === 'DropRecipient' ? without(scenario, command.id) : command.details;
    return isDeepStrictEqual(data, scenario) ? [] : [{ type: ScenarioChanged.type, data }];
  },
};

function without(scenario: ScenarioDetails, recipientId: string): ScenarioDetails {
  return { ...scenario, recipients: scenario.recipients.filter(({ id }) => id !== recipientId) };
}
