import {
  ScreenChanged,
  ScreenCodeReplaced,
  ScreenCreated,
  ScreenDeleted,
  type ScreenDetails,
  screenEvents,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

/** What each sensor that has gone has become; null if it was deleted. */
export type Successors = ReadonlyMap<string, string | null>;

type ScreenCommand =
  | { type: 'Create' | 'Change'; details: ScreenDetails }
  | { type: 'Follow'; successors: Successors }
  | { type: 'ReplaceCode' }
  | { type: 'Delete' };

export const screenDecider: Decider<ScreenDetails | undefined, ScreenCommand, (typeof screenEvents)[number]> =
  {
    events: screenEvents,
    initialState: undefined,
    evolve(screen, { type, data }) {
      if (type === ScreenCodeReplaced.type) return screen;
      return type === ScreenDeleted.type ? undefined : data;
    },
    decide(command, screen) {
      if (command.type === 'Create') return [{ type: ScreenCreated.type, data: command.details }];
      if (!screen) throw new DomainError('screen_not_found');
      switch (command.type) {
        case 'Change':
          return [{ type: ScreenChanged.type, data: command.details }];
        case 'Follow': {
          const { successors } = command;
          const followed = screen.sensorIds.flatMap((id) =>
            successors.has(id) ? (successors.get(id) ?? []) : id,
          );
          return [{ type: ScreenChanged.type, data: { ...screen, sensorIds: [...new Set(followed)] } }];
        }
        case 'ReplaceCode':
          return [{ type: ScreenCodeReplaced.type, data: {} }];
        case 'Delete':
          return [{ type: ScreenDeleted.type, data: {} }];
      }
    },
  };
