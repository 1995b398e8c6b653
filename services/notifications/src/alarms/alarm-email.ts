import { type AlarmNotice, type Language, readingKind } from '@valvur/contracts';
import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { MessageContent } from '../channels/channel.ts';

const WORDS = {
  en: {
    alarm: 'Alarm',
    testAlarm: 'TEST, not a real alarm',
    gateway: 'Gateway',
    sensor: 'Sensor',
    limit: 'Limit',
    above: (limit: string): string => `at most ${limit}`,
    below: (limit: string): string => `at least ${limit}`,
    time: 'Time',
    open: 'Open in Valvur',
    alarmsPath: '/en/backend/alarms',
    locale: 'en-US',
  },
  tr: {
    alarm: 'Alarm',
    testAlarm: 'TEST, gerçek alarm değil',
    gateway: 'Ağ geçidi',
    sensor: 'Sensör',
    limit: 'Sınır',
    above: (limit: string): string => `en çok ${limit}`,
    below: (limit: string): string => `en az ${limit}`,
    time: 'Zaman',
    open: "Valvur'da aç",
    alarmsPath: '/backend/alarms',
    locale: 'tr-TR',
  },
} satisfies Record<Language, unknown>;

export interface Reader {
  language: Language;
  timeZone: string;
  publicUrl: string;
}

/** Says what, where, the value, the limit and the local time. The subject alone is enough to act on. */
export function alarmEmail(alarm: AlarmNotice, { language, timeZone, publicUrl }: Reader): MessageContent {
  const words = WORDS[language];
  const { label, states } = readingKind(alarm.kind);
  const value = states?.[alarm.value]?.[language] ?? formatMeasure(alarm.value, alarm.kind, language);
  const time = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium', timeStyle: 'long', timeZone });

  const title = `${alarm.test ? words.testAlarm : words.alarm}: ${alarm.ruleName}`;
  const facts: [string, string][] = [[label[language], value]];
  if (!states) {
    facts.push([
      words.limit,
      words[alarm.condition.type](formatMeasure(alarm.condition.value, alarm.kind, language)),
    ]);
  }
  facts.push(
    [words.gateway, alarm.gatewayName],
    [words.sensor, alarm.sensorName],
    [words.time, time.format(new Date(alarm.firedAt))],
  );
  const link = new URL(words.alarmsPath, publicUrl).href;

  return {
    subject: `${title} (${value}, ${alarm.gatewayName})`,
    text: [title, '', ...facts.map(([name, fact]) => `${name}: ${fact}`), '', `${words.open}: ${link}`].join(
      '\n',
    ),
    html: toHtml(language, title, facts, words.open, link),
  };
}

/** With every digit that came, or 8.04 over a limit of 8 would read as no alarm at all. */
function formatMeasure(value: number, kind: string, language: Language): string {
  const number = new Intl.NumberFormat(WORDS[language].locale, { maximumFractionDigits: 6 }).format(value);
  const { unit } = readingKind(kind);
  if (unit === '%') return language === 'tr' ? `%${number}` : `${number}%`;
  return `${number} ${unit}`.trim();
}

function toHtml(
  language: Language,
  title: string,
  facts: [string, string][],
  action: string,
  link: string,
): string {
  const rows = facts.map(
    ([name, fact]) => `
      <tr>
        <th align="left" style="padding:6px 24px 6px 0;color:#59636e;font-weight:400">${escapeHtml(name)}</th>
        <td style="padding:6px 0;font-weight:600">${escapeHtml(fact)}</td>
      </tr>`,
  );
  return `<!doctype html>
<html lang="${language}">
  <body style="margin:0;padding:24px;font:15px/1.5 system-ui,sans-serif;color:#1b2128;background:#fff">
    <h1 style="margin:0 0 16px;padding-left:12px;border-left:4px solid #c4251c;font-size:20px">${escapeHtml(title)}</h1>
    <table>${rows.join('')}
    </table>
    <p><a href="${escapeHtml(link)}">${escapeHtml(action)}</a></p>
  </body>
</html>`;
}
