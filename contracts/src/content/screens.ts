import { z } from 'zod';
import { Severity } from '../alerts/severity.ts';
import { Id, IdParams, Instant, Language, line, MAX_NAME_LENGTH, Name } from '../common/values.ts';
import { SensorCategory } from '../devices/sensors.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const MAX_SCREEN_SENSORS = 100;

export const ScreenDetails = z.strictObject({
  name: Name,
  location: line(MAX_NAME_LENGTH).default(''),
  language: Language,
  sensorIds: z
    .array(Id)
    .min(1)
    .max(MAX_SCREEN_SENSORS)
    .overwrite((ids) => [...new Set(ids)])
    .describe('In the order that they are shown'),
  sound: z.boolean().default(false).describe('Sounds while an alarm is unacknowledged'),
});
export type ScreenDetails = z.infer<typeof ScreenDetails>;

/** Its last sensor may have been deleted since it was saved. */
export const ScreenFacts = z.object({ ...ScreenDetails.shape, sensorIds: z.array(Id) });

export const Screen = ScreenFacts.extend({
  id: Id,
  code: z.string().describe('Whoever has it sees the screen, at `/screen/{code}`'),
  sensors: z.array(z.object({ id: Id, name: z.string(), gatewayName: z.string() })),
  createdAt: Instant,
}).meta({ id: 'Screen' });
export type Screen = z.infer<typeof Screen>;

export const ScreenQuery = PageQuery.extend({
  search: Search,
  sort: sortBy(['name', 'location', 'createdAt'], 'name'),
});
export type ScreenQuery = z.infer<typeof ScreenQuery>;

export const DisplayAlarm = z.object({
  id: Id,
  ruleName: z.string(),
  severity: Severity,
  kind: z.string().nullable().describe("Null if the sensor's gateway is dead"),
  acknowledged: z.boolean(),
  firedAt: Instant,
});
export type DisplayAlarm = z.infer<typeof DisplayAlarm>;

export const DisplaySensor = z.object({
  id: Id,
  name: z.string(),
  category: SensorCategory.nullable(),
  kinds: z.array(z.string()),
  staleAfterSeconds: z.int(),
  gatewayOnline: z.boolean(),
  alarms: z.array(DisplayAlarm).describe("The open ones. A dead gateway's is on each of its sensors"),
});
export type DisplaySensor = z.infer<typeof DisplaySensor>;

/** All that a screen shows but its readings. */
export const DisplayState = z
  .object({
    name: z.string(),
    location: z.string(),
    language: Language,
    timeZone: z.string().describe("Of its first sensor's site"),
    sound: z.boolean(),
    alarmsKnown: z.boolean().describe('False while alerts does not answer: no alarm is then no good news'),
    sensors: z.array(DisplaySensor),
  })
  .meta({ id: 'DisplayState' });
export type DisplayState = z.infer<typeof DisplayState>;

export const TREND = { steps: 24, stepSeconds: 300 } as const;

export const DisplaySeries = z.object({
  sensorId: Id,
  kind: z.string(),
  value: z.number(),
  at: Instant,
  trend: z
    .array(z.number().nullable())
    .describe('The mean of each five minutes of the last two hours, oldest first; null where nothing came'),
});
export type DisplaySeries = z.infer<typeof DisplaySeries>;

export const Display = DisplayState.extend({
  now: Instant.describe("Ages are counted from this, since a television's clock may be wrong"),
  series: z.array(DisplaySeries),
});
export type Display = z.infer<typeof Display>;

const reading = { service: 'content', method: 'GET', access: 'screens:read' } as const;
const writing = { service: 'content', access: 'screens:write' } as const;

export const screenRoutes = {
  listScreens: defineRoute({
    ...reading,
    path: '/api/v1/screens',
    summary:
      "List wall screens. A member who is limited to sites sees those that show only their sites' sensors",
    query: ScreenQuery,
    response: pageOf(Screen),
  }),
  getScreen: defineRoute({
    ...reading,
    path: '/api/v1/screens/{id}',
    summary: 'Read a screen',
    params: IdParams,
    response: Screen,
  }),
  createScreen: defineRoute({
    ...writing,
    method: 'POST',
    path: '/api/v1/screens',
    summary: 'Create a screen, with a code of its own',
    body: ScreenDetails,
    status: 201,
    response: Screen,
  }),
  updateScreen: defineRoute({
    ...writing,
    method: 'PUT',
    path: '/api/v1/screens/{id}',
    summary: 'Change a screen. Those that are open follow at once',
    params: IdParams,
    body: ScreenDetails,
    response: Screen,
  }),
  replaceScreenCode: defineRoute({
    ...writing,
    method: 'POST',
    path: '/api/v1/screens/{id}/code',
    summary: 'Give a screen a new code. Whatever shows the old one goes blank',
    params: IdParams,
    response: Screen,
  }),
  deleteScreen: defineRoute({
    ...writing,
    method: 'DELETE',
    path: '/api/v1/screens/{id}',
    summary: 'Delete a screen',
    params: IdParams,
    status: 204,
  }),
  previewScreen: defineRoute({
    ...writing,
    method: 'POST',
    path: '/api/v1/screen-preview',
    summary: 'Read what a screen would show, without saving it',
    body: ScreenDetails,
    response: Display,
  }),
  getDisplay: defineRoute({
    service: 'content',
    method: 'GET',
    path: '/api/v1/displays/{code}',
    summary: 'Read what a screen shows now. Wrong codes are rate-limited',
    access: 'public',
    params: z.object({ code: z.string().max(64) }),
    response: Display,
  }),
};
