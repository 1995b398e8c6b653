import { z } from 'zod';

export const MAX_HOLD_SECONDS = 7 * 24 * 60 * 60;

const value = z.number();
const range = { min: z.number(), max: z.number() };
const seconds = z.int().min(10).max(MAX_HOLD_SECONDS);

export const Condition = z
  .discriminatedUnion('type', [
    z
      .strictObject({ type: z.enum(['above', 'below']), value })
      .describe('A reading at the limit is in order'),
    z.strictObject({ type: z.enum(['equal', 'not_equal']), value }),
    z
      .strictObject({ type: z.enum(['inside', 'outside']), ...range })
      .describe('Both ends belong to the range'),
    z.strictObject({
      type: z.literal('state'),
      value: z.literal([0, 1]).default(1).describe('1 is open, wet, fire, moving, occupied, tampered or on'),
    }),
    z
      .strictObject({
        type: z.literal('rate'),
        direction: z.enum(['rising', 'falling', 'either']),
        change: z.number().positive(),
        seconds: seconds.max(24 * 60 * 60),
      })
      .describe('It moved by at least `change` within `seconds`'),
    z.strictObject({ type: z.literal('no_data'), seconds }),
    z
      .strictObject({ type: z.literal('stuck'), seconds })
      .describe('It has reported the same value for this long'),
    z
      .strictObject({ type: z.literal('offline') })
      .describe('The gateway disconnected, or was silent for three of its intervals'),
  ])
  .meta({ id: 'Condition' });
export type Condition = z.infer<typeof Condition>;

/** The conditions for which `hysteresis` means something. */
export const HYSTERESIS_CONDITIONS: Condition['type'][] = ['above', 'below', 'inside', 'outside', 'rate'];
