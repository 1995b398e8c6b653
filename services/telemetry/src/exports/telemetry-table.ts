import { CATEGORY_WORDS, type Language, readingKind, type TelemetryEntry } from '@valvur/contracts';
import type { Cell, Table } from '@valvur/kit/spreadsheets';
import { ACTION_WORDS, HEADINGS, REASON_WORDS, STATUS_WORDS, TITLE } from './export-words.ts';

export function telemetryTable(
  entries: AsyncIterable<TelemetryEntry[]>,
  language: Language,
  timeZone: string,
): Table {
  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const batch of entries) yield batch.map((entry) => rowOf(entry, language));
  }
  const columns = [
    // A cell cannot name its zone, so the heading does.
    { heading: `${HEADINGS.time[language]} (${timeZone})`, width: 24 },
    { heading: HEADINGS.gateway[language], width: 26 },
    { heading: HEADINGS.sensor[language], width: 26 },
    { heading: HEADINGS.category[language] },
    { heading: HEADINGS.kind[language], width: 22 },
    { heading: HEADINGS.value[language], width: 12 },
    { heading: HEADINGS.unit[language], width: 8 },
    { heading: HEADINGS.state[language] },
    { heading: HEADINGS.action[language], width: 10 },
    { heading: HEADINGS.status[language] },
    { heading: HEADINGS.reason[language], width: 26 },
    { heading: HEADINGS.sensorId[language], width: 38 },
  ];
  return { title: TITLE[language], columns, batches: batches(), language, timeZone };
}

/** A state keeps its number beside its word, so that the column of values can be charted. */
function rowOf(entry: TelemetryEntry, language: Language): Cell[] {
  const kind = entry.kind === null ? undefined : readingKind(entry.kind);
  const state = entry.value === null ? undefined : kind?.states?.[entry.value];
  return [
    new Date(entry.at),
    entry.gatewayName,
    entry.sensorName,
    entry.category && CATEGORY_WORDS[entry.category][language],
    kind?.label[language] ?? null,
    entry.value,
    kind?.unit ?? null,
    state?.[language] ?? null,
    ACTION_WORDS[entry.action][language],
    STATUS_WORDS[entry.status][language],
    entry.reason && REASON_WORDS[entry.reason][language],
    entry.sensorId,
  ];
}
