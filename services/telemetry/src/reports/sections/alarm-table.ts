import type { AlarmRecord, Language, TableBlock } from '@valvur/contracts';
import { type ColumnOf, tableOf, TEXT, TIME } from './blocks.ts';
import { WORDS } from './words.ts';

/** Each alarm, with who took it on and what they did. */
export function alarmTable(
  language: Language,
  alarms: AlarmRecord[],
  { withPlace }: { withPlace: boolean },
): TableBlock {
  const place: ColumnOf<AlarmRecord> = [
    'sensor',
    TEXT,
    ({ sensorName, gatewayName }) => (sensorName ? `${sensorName} (${gatewayName})` : gatewayName),
  ];
  return tableOf(
    language,
    'alarms',
    alarms,
    [
      ['firedAt', TIME, ({ firedAt }) => Date.parse(firedAt)],
      ['rule', TEXT, ({ ruleName }) => ruleName],
      ...(withPlace ? [place] : []),
      ['acknowledgedAt', TIME, ({ acknowledgedAt }) => msOf(acknowledgedAt)],
      ['acknowledgedBy', TEXT, (alarm) => acknowledgerOf(alarm, language)],
      ['resolvedAt', TIME, ({ resolvedAt }) => msOf(resolvedAt)],
      ['notes', TEXT, (alarm) => notesOn(alarm, language)],
    ],
    { whenEmpty: 'noAlarms' },
  );
}

function msOf(time: string | null): number | null {
  return time === null ? null : Date.parse(time);
}

function acknowledgerOf({ acknowledgedAt, acknowledgedBy }: AlarmRecord, language: Language): string {
  if (!acknowledgedAt) return WORDS.nobody[language];
  return acknowledgedBy || WORDS.unnamed[language];
}

function notesOn(
  { notes, notesLeftOut, endReason, acknowledgedBy }: AlarmRecord,
  language: Language,
): string {
  // Once a second person has written, an unsigned note would seem to be theirs.
  const areSigned = notes.some(({ by }) => by !== acknowledgedBy);
  const lines = notes.flatMap(({ by, cause, action }) => [
    cause && `${WORDS.cause[language]}: ${cause}`,
    action && `${WORDS.action[language]}: ${action}`,
    areSigned && by && `(${by})`,
  ]);
  const ending = endReason && endReason !== 'cleared' && WORDS.notCleared[language];
  return [...lines, notesLeftOut > 0 && `${WORDS.notesLeftOut[language]} ${notesLeftOut}`, ending]
    .filter(Boolean)
    .join('\n');
}
