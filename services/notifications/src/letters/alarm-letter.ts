import { MAX_NAME_LENGTH, readingKind } from '@valvur/contracts';
import type { AlarmMatter, PlacedAlarm } from '../deliveries/envelope.ts';
import { ALARM_WORDS, timeInWords } from './alarm-words.ts';
import { findingInWords, limitInWords } from './condition-words.ts';
import { cut, type Letter, linkToPanel, type Reader } from './letter.ts';
import { pathOf } from './paths.ts';

/** Says what, where, the value, the limit and the local time. */
export function alarmLetter(matter: AlarmMatter, reader: Reader): Letter {
  const { language, acknowledgeUrl } = reader;
  const { alarm } = matter;
  const words = ALARM_WORDS[language];
  const end = matter.topic === 'resolution' ? matter.end : undefined;
  const finding = findingOf(matter, reader);
  const timeOf = (at: string): string => timeInWords(at, 'full', language, reader.timeZone ?? alarm.timeZone);

  const isMeasured = alarm.kind !== null && (!end || end.reason === 'cleared');
  const facts: [string, string | null | undefined][] = [
    [isMeasured ? readingKind(alarm.kind ?? '').label[language] : words.status, finding],
    [words.limit, limitInWords(alarm, language)],
    [words.site, alarm.siteName],
    [words.gateway, alarm.gatewayName],
    [words.sensor, alarm.sensorName],
    [words.sensors, silentSensorsOf(alarm, reader)],
    [matter.topic === 'alarm' ? words.time : words.began, timeOf(alarm.firedAt)],
    [words.ended, end && timeOf(end.at)],
  ];
  const heading = `${labelOf(matter, reader)}: ${alarm.ruleName}`;
  const acknowledge = acknowledgeUrl ? [{ label: words.acknowledge, url: acknowledgeUrl }] : [];
  return {
    language,
    heading,
    subject: `${heading} (${[...newsOf(matter, reader), alarm.gatewayName].join(', ')})`,
    tone: end?.reason === 'cleared' ? 'relief' : 'alarm',
    paragraphs: alarm.late && matter.topic === 'alarm' ? [words.lateNote] : [],
    facts: facts.filter((fact): fact is [string, string] => Boolean(fact[1])),
    links: [...acknowledge, linkToPanel(pathOf(matter), reader)],
    brief: (nameLength) => alarmLine(matter, reader, nameLength),
  };
}

/** The same in one line. */
export function alarmLine(matter: AlarmMatter, reader: Reader, nameLength = MAX_NAME_LENGTH): string {
  const { language } = reader;
  const { alarm } = matter;
  const at = matter.topic === 'resolution' ? matter.end.at : alarm.firedAt;
  const limit = limitInWords(alarm, language);
  const names = [alarm.siteName, alarm.gatewayName, alarm.sensorName].filter((name) => name !== null);
  return [
    `${labelOf(matter, reader)}: ${cut(alarm.ruleName, nameLength)}`,
    ...newsOf(matter, reader).map((finding) => (limit ? `${finding} (${limit})` : finding)),
    names.map((name) => cut(name, nameLength)).join('/'),
    timeInWords(at, 'brief', language, reader.timeZone ?? alarm.timeZone),
  ].join(', ');
}

/** The finding, unless the rule's name has just said it, as "Gateway offline" does. */
function newsOf(matter: AlarmMatter, reader: Reader): string[] {
  const finding = findingOf(matter, reader);
  return matter.alarm.kind === null && finding === matter.alarm.ruleName ? [] : [finding];
}

/** An alarm that was closed with its rule is no all-clear, and says so. */
function findingOf(matter: AlarmMatter, { language }: Reader): string {
  if (matter.topic !== 'resolution') return findingInWords(matter.alarm, matter.alarm.value, false, language);
  const { reason, value } = matter.end;
  return reason === 'cleared'
    ? findingInWords(matter.alarm, value, true, language)
    : ALARM_WORDS[language].closedBecause[reason];
}

function labelOf(matter: AlarmMatter, { language }: Reader): string {
  const words = ALARM_WORDS[language];
  const { alarm } = matter;
  if (alarm.test) return words.testAlarm;
  if (matter.topic === 'resolution') return matter.end.reason === 'cleared' ? words.resolved : words.closed;
  const severity = words.severity[alarm.severity];
  if (matter.topic !== 'alarm') return `${severity} (${words[matter.topic]})`;
  return alarm.late ? `${severity} (${words.late})` : severity;
}

function silentSensorsOf({ silentSensors }: PlacedAlarm, { language }: Reader): string | undefined {
  if (!silentSensors) return undefined;
  const { count, names } = silentSensors;
  return [
    ...names,
    ...(count > names.length ? [ALARM_WORDS[language].andMore(count - names.length)] : []),
  ].join(', ');
}
