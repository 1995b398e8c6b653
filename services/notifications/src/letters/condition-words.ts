import { type AlarmNotice, type Language, readingKind } from '@valvur/contracts';
import { ALARM_WORDS, valueInWords } from './alarm-words.ts';

const WORDS = {
  en: {
    above: (limit: string): string => `at most ${limit}`,
    below: (limit: string): string => `at least ${limit}`,
    equal: (value: string): string => `anything but ${value}`,
    not_equal: (value: string): string => `exactly ${value}`,
    outside: (min: string, max: string): string => `${min} to ${max}`,
    inside: (min: string, max: string): string => `outside ${min} to ${max}`,
    rate: (change: string, time: string): string => `under ${change} of change in ${time}`,
    stuck: (time: string): string => `a change within ${time}`,
    no_data: (time: string): string => `a report within ${time}`,
    noData: 'No data',
    offline: 'Gateway offline',
    online: 'Gateway back online',
  },
  tr: {
    above: (limit: string): string => `en çok ${limit}`,
    below: (limit: string): string => `en az ${limit}`,
    equal: (value: string): string => `${value} dışında`,
    not_equal: (value: string): string => `tam ${value}`,
    outside: (min: string, max: string): string => `${min} ile ${max} arası`,
    inside: (min: string, max: string): string => `${min} ile ${max} aralığının dışı`,
    rate: (change: string, time: string): string => `${time} içinde ${change} altında değişim`,
    stuck: (time: string): string => `${time} içinde bir değişim`,
    no_data: (time: string): string => `${time} içinde bir ölçüm`,
    noData: 'Veri yok',
    offline: 'Ağ geçidi çevrimdışı',
    online: 'Ağ geçidi yeniden çevrimiçi',
  },
} satisfies Record<Language, unknown>;

/** What was found: a value, or what stands for one. */
export function findingInWords(
  { kind }: AlarmNotice,
  value: number | null,
  isOver: boolean,
  language: Language,
): string {
  const words = WORDS[language];
  if (kind === null) return isOver ? words.online : words.offline;
  return value === null ? words.noData : valueInWords(value, kind, language);
}

/** What would be in order. Undefined where the finding says it all. */
export function limitInWords({ condition, kind }: AlarmNotice, language: Language): string | undefined {
  const words = WORDS[language];
  if (condition.type === 'no_data' || condition.type === 'stuck')
    return words[condition.type](durationOf(condition.seconds, language));
  if (kind === null || readingKind(kind).states || condition.type === 'state' || condition.type === 'offline')
    return undefined;

  const measure = (value: number): string => valueInWords(value, kind, language);
  if (condition.type === 'rate')
    return words.rate(measure(condition.change), durationOf(condition.seconds, language));
  if ('min' in condition) return words[condition.type](measure(condition.min), measure(condition.max));
  return words[condition.type](measure(condition.value));
}

function durationOf(seconds: number, language: Language): string {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, size] = Object.entries(units).find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(ALARM_WORDS[language].locale, { style: 'unit', unit });
}
