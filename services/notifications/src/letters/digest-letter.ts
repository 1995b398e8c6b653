import { SEVERITIES } from '@valvur/contracts';
import type { AlarmMatter } from '../deliveries/envelope.ts';
import { alarmLine } from './alarm-letter.ts';
import { ALARM_WORDS } from './alarm-words.ts';
import { type Letter, linkToPanel, type Reader } from './letter.ts';
import { ALARMS_PATH } from './paths.ts';

const MAX_LISTED = 500;

/** Several alarms, or several ends, the most severe first. */
export function digestLetter(matters: AlarmMatter[], reader: Reader): Letter {
  const { language } = reader;
  const words = ALARM_WORDS[language];
  const rankOf = ({ alarm }: AlarmMatter): number => SEVERITIES.indexOf(alarm.severity);
  const sorted = matters.toSorted((one, other) => rankOf(other) - rankOf(one));

  const areEnds = sorted[0]?.topic === 'resolution';
  const critical = areEnds ? 0 : sorted.filter(({ alarm }) => alarm.severity === 'critical').length;
  const counters = {
    alarm: words.alarms,
    reminder: words.stillOpen,
    escalation: words.stillOpen,
    resolution: words.resolutions,
  };
  const count = counters[sorted[0]?.topic ?? 'alarm'](sorted.length);
  const subject = critical > 0 ? `${count} (${words.criticalOnes(critical)})` : count;
  const list = sorted.slice(0, MAX_LISTED).map((matter) => alarmLine(matter, reader));
  return {
    language,
    subject,
    tone: areEnds ? 'relief' : 'alarm',
    list: sorted.length > MAX_LISTED ? [...list, words.andMore(sorted.length - MAX_LISTED)] : list,
    links: [linkToPanel(ALARMS_PATH, reader)],
    brief: (nameLength) =>
      [subject, ...sorted.slice(0, 1).map((worst) => alarmLine(worst, reader, nameLength))].join('. '),
  };
}
