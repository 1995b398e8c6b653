import { type Language, readingKind } from '@valvur/contracts';

export const ALARM_WORDS = {
  en: {
    locale: 'en-GB',
    severity: { info: 'Notice', warning: 'Alarm', critical: 'CRITICAL' },
    testAlarm: 'TEST, not a real alarm',
    resolved: 'Resolved',
    site: 'Site',
    gateway: 'Gateway',
    sensor: 'Sensor',
    limit: 'Limit',
    time: 'Time',
    began: 'Began',
    ended: 'Ended',
    status: 'Status',
    sensors: 'Its sensors',
    acknowledge: 'Acknowledge',
    reminder: 'reminder',
    escalation: 'unacknowledged',
    late: 'late',
    lateNote: 'The readings reached us late. The time below is when it really happened.',
    closed: 'Closed, not checked',
    closedBecause: {
      rule_changed: 'Rule changed',
      rule_deactivated: 'Rule turned off',
      rule_deleted: 'Rule deleted',
      no_longer_watched: 'No longer watched',
      test: 'Test',
    },
    stillOpen: (count: number): string => `${count} alarms still unacknowledged`,
    alarms: (count: number): string => `${count} more alarms`,
    resolutions: (count: number): string => `${count} alarms ended`,
    criticalOnes: (count: number): string => `${count} critical`,
    andMore: (count: number): string => `and ${count} more`,
  },
  tr: {
    locale: 'tr-TR',
    severity: { info: 'Bilgi', warning: 'Alarm', critical: 'KRİTİK' },
    testAlarm: 'TEST, gerçek alarm değil',
    resolved: 'Sona erdi',
    site: 'Tesis',
    gateway: 'Ağ geçidi',
    sensor: 'Sensör',
    limit: 'Sınır',
    time: 'Zaman',
    began: 'Başlangıç',
    ended: 'Bitiş',
    status: 'Durum',
    sensors: 'Sensörleri',
    acknowledge: 'Onayla',
    reminder: 'hatırlatma',
    escalation: 'onaylanmadı',
    late: 'gecikmeli',
    lateNote: 'Ölçümler bize geç ulaştı. Aşağıdaki zaman, olayın gerçek zamanıdır.',
    closed: 'Kontrol edilmeden kapandı',
    closedBecause: {
      rule_changed: 'Kural değişti',
      rule_deactivated: 'Kural kapatıldı',
      rule_deleted: 'Kural silindi',
      no_longer_watched: 'Artık izlenmiyor',
      test: 'Test',
    },
    stillOpen: (count: number): string => `${count} alarm hâlâ onaylanmadı`,
    alarms: (count: number): string => `${count} alarm daha`,
    resolutions: (count: number): string => `${count} alarm sona erdi`,
    criticalOnes: (count: number): string => `${count} kritik`,
    andMore: (count: number): string => `ve ${count} tane daha`,
  },
} satisfies Record<Language, unknown>;

/** With every digit that came, or 8.04 over a limit of 8 would read as no alarm at all. */
export function valueInWords(value: number, kind: string, language: Language): string {
  const { unit, states } = readingKind(kind);
  const state = states?.[value]?.[language];
  if (state) return state;
  const number = value.toLocaleString(ALARM_WORDS[language].locale, { maximumFractionDigits: 6 });
  if (unit === '%') return language === 'tr' ? `%${number}` : `${number}%`;
  return `${number} ${unit}`.trim();
}

const TIME_STYLES = {
  full: { dateStyle: 'medium', timeStyle: 'long' },
  brief: { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function timeInWords(
  at: string,
  style: keyof typeof TIME_STYLES,
  language: Language,
  timeZone: string,
): string {
  return new Date(at).toLocaleString(ALARM_WORDS[language].locale, { ...TIME_STYLES[style], timeZone });
}
