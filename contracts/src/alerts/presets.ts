import type { z } from 'zod';
import type { Language } from '../common/values.ts';
import { EVERY_DAY } from '../common/weekly-window.ts';
import { type Words, words } from '../telemetry/catalogue.ts';
import { RuleDetails } from './rules.ts';

type Preset = Omit<z.input<typeof RuleDetails>, 'name' | 'actions'> & { name: Words };

const MINUTE = 60;
const DETECTED = { condition: { type: 'state' }, severity: 'critical', remindEveryMinutes: 10 } as const;

/** Starting points for a rule; each lacks only its target and actions. */
export const PRESETS = {
  vaccineFridge: {
    name: words('Vaccine fridge out of range', 'Aşı dolabı aralık dışında'),
    kind: 'Temperature',
    condition: { type: 'outside', min: 2, max: 8 },
    forSeconds: 10 * MINUTE,
    hysteresis: 0.5,
    severity: 'critical',
  },
  freezer: {
    name: words('Freezer too warm', 'Dondurucu ısındı'),
    kind: 'Temperature',
    condition: { type: 'above', value: -15 },
    forSeconds: 30 * MINUTE,
    hysteresis: 1,
    severity: 'critical',
  },
  serverRoom: {
    name: words('Server room too warm', 'Sunucu odası ısındı'),
    kind: 'Temperature',
    condition: { type: 'above', value: 27 },
    forSeconds: 5 * MINUTE,
    hysteresis: 1,
  },
  leak: { name: words('Water leak', 'Su kaçağı'), kind: 'Water', ...DETECTED },
  smoke: { name: words('Smoke', 'Duman'), kind: 'Smoke', ...DETECTED },
  gas: { name: words('Gas', 'Gaz'), kind: 'Gas', ...DETECTED },
  carbonMonoxide: { name: words('Carbon monoxide', 'Karbonmonoksit'), kind: 'CO', ...DETECTED },
  doorAfterHours: {
    name: words('Door open after hours', 'Mesai dışında kapı açık'),
    kind: 'Contact',
    condition: { type: 'state' },
    schedule: { days: EVERY_DAY, from: '20:00', to: '07:00' },
  },
  lowBattery: {
    name: words('Low battery', 'Pil zayıf'),
    kind: 'BatteryPercentage',
    condition: { type: 'below', value: 20 },
    forSeconds: 60 * MINUTE,
    hysteresis: 10,
    severity: 'info',
    remindEveryMinutes: null,
  },
  offline: {
    name: words('Gateway offline', 'Ağ geçidi çevrimdışı'),
    condition: { type: 'offline' },
    forSeconds: 10 * MINUTE,
    remindEveryMinutes: 4 * 60,
  },
} satisfies Record<string, Preset>;
export type PresetName = keyof typeof PRESETS;

/** A new company has these for all of its sensors. */
export const STARTING_PRESETS: PresetName[] = ['smoke', 'gas', 'carbonMonoxide', 'leak', 'offline'];

/** For the whole company, telling its owners. */
export function ruleFromPreset(preset: PresetName, language: Language): RuleDetails {
  const { name, ...details } = PRESETS[preset];
  return RuleDetails.parse({
    ...details,
    name: name[language],
    scope: 'company',
    actions: [{ type: 'owners' }],
  });
}
