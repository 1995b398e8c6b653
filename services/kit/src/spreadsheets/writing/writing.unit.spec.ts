import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { writeSpreadsheet } from './spreadsheet-file.ts';
import type { Cell, Table } from './table.ts';
import { writeXlsx } from './write-xlsx.ts';

function tableOf(rows: Cell[][], changes: Partial<Table> = {}): Table {
  return {
    title: 'Ölçüm',
    columns: [{ heading: 'A' }, { heading: 'B' }],
    batches: [rows],
    language: 'en',
    ...changes,
  };
}

async function csvOf(table: Table) {
  return (await buffer(writeSpreadsheet('sample', 'csv', table).content)).toString();
}

describe('CSV', () => {
  const rows = [
    [-18.5, new Date('2026-03-01T21:30:05.900Z')],
    ['Çatı; "1"', null],
  ];

  it('is written for Turkish Excel', async () => {
    expect(await csvOf(tableOf(rows, { language: 'tr', timeZone: 'Europe/Istanbul' }))).toBe(
      '\uFEFFA;B\r\n-18,5;02.03.2026 00:30:05\r\n"Çatı; ""1""";\r\n',
    );
  });

  it('is written for English Excel', async () => {
    expect(await csvOf(tableOf(rows))).toBe('\uFEFFA,B\r\n-18.5,2026-03-01 21:30:05\r\n"Çatı; ""1""",\r\n');
  });

  it.each(['=1+1', '+90', '-18', '@x', ' =1'])('keeps "%s" from being calculated', async (text) => {
    expect(await csvOf(tableOf([[text, -18]]))).toContain(`\n'${text},-18\r`);
  });

  it('follows a zone through a change of its clocks', async () => {
    const times = [[new Date('2026-03-08T05:29:59Z')], [new Date('2026-03-08T05:30:00Z')]];
    expect(await csvOf(tableOf(times, { timeZone: 'America/St_Johns' }))).toContain(
      '2026-03-08 01:59:59\r\n2026-03-08 03:00:00',
    );
  });
});

describe('XLSX', () => {
  it('has typed cells, in which any text stays as it is', async () => {
    const texts = ['=1+1', ' <a> & "b" ', 'bell\u0007\r\nİı😀', '_x0041_', '007'];
    const rows = [[-18.5, new Date('2026-03-01T21:30:00Z')], ...texts.map((text) => [null, text])];
    const { content } = writeSpreadsheet('sample', 'xlsx', tableOf(rows, { timeZone: 'Europe/Istanbul' }));

    const [sheet] = await readWorkbook(await buffer(content), { trim: false });

    expect(sheet).toEqual({
      sheet: 'Ölçüm',
      data: [['A', 'B'], [-18.5, new Date('2026-03-02T00:30:00Z')], ...rows.slice(1)],
    });
  });

  it.each([
    [0, [['A']]],
    [2, [['A', 0, 1]]],
    [
      5,
      [
        ['A', 0, 1],
        ['A', 2, 3],
        ['A', 4],
      ],
    ],
  ])('spreads %i rows over as many sheets as they need', async (count, expected) => {
    const rows = Array.from({ length: count }, (_, index) => [index]);

    const sheets = await readWorkbook(await buffer(writeXlsx([tableOf(rows)], 3)));

    expect(sheets.map(({ data }) => data.map(([first]) => first))).toEqual(expected);
    expect(new Set(sheets.map(({ sheet }) => sheet)).size).toBe(expected.length);
  });
});

describe.each(['csv', 'xlsx'] as const)('a %s file', (format) => {
  it('is made no faster than it is read, and no further once its reader has gone', async () => {
    const source = { made: 0, hasEnded: false };
    async function* batches() {
      try {
        for (; source.made < 1000; source.made++) yield [[randomBytes(15_000).toString('hex')]];
      } finally {
        source.hasEnded = true;
      }
    }
    const { content } = writeSpreadsheet('sample', format, tableOf([], { batches: batches() }));

    await expect.poll(() => content.read() && source.made, { interval: 1 }).toBeGreaterThan(0);
    for (let turn = 0; turn < 20_000; turn++) await setImmediate();
    content.destroy();

    await expect.poll(() => source.hasEnded).toBe(true);
    expect(source.made).toBeLessThan(100);
  });

  it('fails with its source, so that a part never passes for the whole', async () => {
    async function* batches() {
      yield [[1]];
      throw new Error('The database went away');
    }
    const { content } = writeSpreadsheet('sample', format, tableOf([], { batches: batches() }));

    await expect(buffer(content)).rejects.toThrow('The database went away');
  });
});
