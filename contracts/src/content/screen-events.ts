import { z } from 'zod';
import { defineEvent } from '../messaging/event.ts';
import { ScreenFacts } from './screens.ts';

export const ScreenCreated = defineEvent({
  type: 'content.screen.created',
  summary: 'A wall screen was created. Its code is in no event.',
  data: ScreenFacts,
});

export const ScreenChanged = defineEvent({
  type: 'content.screen.changed',
  summary: 'A screen was edited, or followed a sensor that was replaced or deleted.',
  data: ScreenFacts,
});

export const ScreenCodeReplaced = defineEvent({
  type: 'content.screen.code-replaced',
  summary: 'A screen got a new code.',
  data: z.object({}),
});

export const ScreenDeleted = defineEvent({
  type: 'content.screen.deleted',
  summary: 'A screen was deleted.',
  data: z.object({}),
});

export const screenEvents = [ScreenCreated, ScreenChanged, ScreenCodeReplaced, ScreenDeleted];
