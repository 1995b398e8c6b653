import { MAX_NAME_LENGTH, readingKind } from '@valvur/contracts';
import type { AlarmMatter } from '../deliveries/envelope.ts';
import { ALARM_WORDS, limitInWords, timeInWords, valueInWords } from './alarm-words.ts';
import { cut, type Letter, linkToPanel, type Reader } from './letter.ts';
import { pathOf } from './paths.ts';

/** Says what, where, the value, the limit and the local time. */
export function alarmLetter(matter: AlarmMatter, reader: Reader): Letter {
  const { language } = reader;
  const { alarm } = matter;
  const words = ALARM_WORDS[language];
  const end = matter.topic === 'resolution' ? matter.end : undefined;
  const value = valueInWords((end ?? alarm).value, alarm.kind, language);
  const timeOf = (at: string): string => timeInWords(at, 'full', language, reader.timeZone ?? alarm.timeZone);

  const facts: [string, string | null | undefined][] = [
    [readingKind(alarm.kind).label[language], value],
    [words.limit, limitInWords(alarm, language)],
    [words.site, alarm.siteName],
    [words.gateway, alarm.gatewayName],
    [words.sensor, alarm.sensorName],
    [end ? words.began : words.time, timeOf(alarm.firedAt)],
    [words.ended, end && timeOf(end.at)],
  ];
  const heading = `${labelOf(matter, reader)}: ${alarm.ruleName}`;
  return {
    language,
    heading,
    subject: `${heading} (${value}, ${alarm.gatewayName})`,
    tone: end ? 'relief' : 'alarm',
    facts: facts.filter((fact): fact is [string, string] => Boolean(fact[1])),
    links: [linkToPanel(pathOf(matter), reader)],
    brief: (nameLength) => alarmLine(matter, reader, nameLength),
  };
}

/** The same in one line. */
export function alarmLine(matter: AlarmMatter, reader: Reader, nameLength = MAX_NAME_LENGTH): string {
  const { language } = reader;
  const { alarm } = matter;
  const { value, at } =
    matter.topic === 'resolution' ? matter.end : { value: alarm.value, at: alarm.firedAt };
  const limit = limitInWords(alarm, language);
  const names = [alarm.siteName, alarm.gatewayName, alarm.sensorName].filter((name) => name !== null);
  return [
    `${labelOf(matter, reader)}: ${cut(alarm.ruleName, nameLength)}`,
    valueInWords(value, alarm.kind, language) + (limit ? ` (${limit})` : ''),
    names.map((name) => cut(name, nameLength)).join('/'),
    timeInWords(at, 'brief', language, reader.timeZone ?? alarm.timeZone),
  ].join(', ');
}

function labelOf({ topic, alarm }: AlarmMatter, { language }: Reader): string {
  const words = ALARM_WORDS[language];
  if (alarm.test) return words.testAlarm;
  return topic === 'resolution' ? words.resolved : words.severity[alarm.severity];
}
