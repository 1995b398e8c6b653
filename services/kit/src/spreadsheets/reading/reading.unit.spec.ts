import { buffer } from 'node:stream/consumers';
import { words } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { ZipFile } from 'yazl';
import { writeSpreadsheet } from '../writing/spreadsheet-file.ts';
import { workbookParts } from '../writing/xlsx-parts.ts';
import { readTable } from './read-table.ts';
import { numbersMeantBy } from './values.ts';

const SHAPE = {
  columns: { name: { heading: words('Name', 'İsim') }, note: { heading: words('Note', 'Açıklama') } },
  required: 'name',
  maxRows: 5,
} as const;

const read = (file: string | Buffer) => readTable(Buffer.from(file), SHAPE, 'en');
const cellsOf = async (file: string | Buffer) => (await read(file)).rows.map(({ cells }) => cells);
const refusalOf = (file: string | Buffer) =>
  read(file).then(undefined, ({ code, detail }) => `${code}: ${detail}`);

function zipOf(parts: Record<string, string>) {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return buffer(zip.outputStream);
}

function workbookOf(sheets: string[], changes: Record<string, string> = {}) {
  const parts = Object.fromEntries(workbookParts(sheets.map(() => 'Sheet')));
  sheets.forEach(
    (xml, index) => (parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet>${xml}</worksheet>`),
  );
  return zipOf({ ...parts, ...changes });
}

const textRow = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
const HEADINGS = textRow('Name', 'Note');

describe('CSV', () => {
  const CLEAN = 'Name,Note\nIşık,"1,5; ğ"\nİzmir,\n';

  it.each([
    ['clean', CLEAN],
    ['with semicolons', 'Name;Note\r\nIşık;"1,5; ğ"\r\nİzmir;\r\n'],
    ['with tabs', 'Name\tNote\nIşık\t1,5; ğ\nİzmir\t'],
    ['with a sep line', 'sep=^\nName^Note\nIşık^1,5; ğ\nİzmir'],
    ['with a byte order mark', `\uFEFF${CLEAN}`],
    ['in UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['in Windows-1254', Buffer.from('\xDDsim;A\xE7\xFDklama\nI\xFE\xFDk;"1,5; \xF0"\n\xDDzmir', 'latin1')],
    ['with decomposed letters', CLEAN.normalize('NFD')],
    ['under titles', 'Stock, north, 2026\nName;A. Sample\n\nName;Note\nIşık;"1,5; ğ"\nİzmir;'],
    ['in Turkish capitals', CLEAN.replace('Name,Note', 'İSİM,AÇIKLAMA')],
    ['in English capitals', CLEAN.replace('Name,Note', 'ISIM,ACIKLAMA')],
    ['with spaces', ' Name , Note \nIşık\u00A0, "1,5; ğ" \n İzmir, '],
    ['with empty and ragged rows', 'Name,Note\n,\n\nIşık,"1,5; ğ",,\rİzmir\n,,\n'],
    ['with a million blank rows at its end', CLEAN + ',\r\n'.repeat(1_000_000)],
    ['in a code fence', '```csv\n' + CLEAN + '```\n'],
    ['with its headings again', 'Name,Note\nIşık,"1,5; ğ"\nName,Note\nİzmir,'],
  ])('gives the same %s', async (_name, file) => {
    expect(await cellsOf(file)).toEqual([{ name: 'Işık', note: '1,5; ğ' }, { name: 'İzmir' }]);
  });

  it('numbers rows as Excel does, and tells what it leaves out', async () => {
    expect(await read('sep=,\nTitle\n\nNAME,Floor,\n"Two\nlines",1,x\n\n,,\nB,1,2,3')).toEqual({
      format: 'csv',
      headings: { name: 'NAME' },
      ignoredColumns: ['Floor', 'C'],
      rows: [
        { number: 4, cells: { name: 'Two\nlines' }, overflows: false },
        { number: 7, cells: { name: 'B' }, overflows: true },
      ],
    });
  });

  it('keeps commas and inch marks in a single column', async () => {
    expect(await cellsOf('Name\nDepo, kat 1\n5" pipe')).toEqual([
      { name: 'Depo, kat 1' },
      { name: '5" pipe' },
    ]);
  });
});

describe('XLSX', () => {
  it('gives shared and formatted text, numbers, times and results of formulas', async () => {
    const file = await workbookOf(
      [
        `${HEADINGS}
        <row r="4"><c r="A4" t="s"><v>0</v></c><c r="B4"><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>
        <row><c s="3"><v>46023</v></c><c s="3"><v>3.472222222222222E-3</v></c></row>
        <row><c t="e"><v>#REF!</v></c><c><f>A1</f></c></row>`,
      ],
      {
        'xl/_rels/workbook.xml.rels': `<Relationships>
          <Relationship Id="rId1" Type="x/worksheet" Target="/xl/worksheets/sheet1.xml"/>
          <Relationship Id="rId2" Type="x/styles" Target="styles.xml"/>
          <Relationship Id="rId3" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
        'xl/sharedStrings.xml':
          '<x:sst><x:si><x:r><x:t>A &amp; </x:t></x:r><x:r><x:t>B</x:t></x:r></x:si></x:sst>',
      },
    );

    expect((await read(file)).rows).toMatchObject([
      { number: 4, cells: { name: 'A & B', note: 0.3 } },
      { number: 5, cells: { name: '2026-01-01', note: '00:05:00' } },
      { number: 6, cells: { name: '#REF!', note: '#N/A' } },
    ]);
  });

  it('gives a merged cell to each of its rows', async () => {
    const file = await workbookOf([
      `${HEADINGS}${textRow('A', 'x')}${textRow('B')}${textRow('C')}<mergeCell ref="B2:B3"/>`,
    ]);
    expect(await cellsOf(file)).toEqual([{ name: 'A', note: 'x' }, { name: 'B', note: 'x' }, { name: 'C' }]);
  });

  it('finds the sheet with the table, and does not choose between two', async () => {
    const table = HEADINGS + textRow('A');
    expect(await cellsOf(await workbookOf([textRow('Read me'), table]))).toEqual([{ name: 'A' }]);
    expect(await refusalOf(await workbookOf([table, table]))).toContain('"Sheet" and "Sheet 2"');
  });

  it('is not troubled by a value in the far corner', async () => {
    const file = await workbookOf([`${HEADINGS}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`]);
    expect(await read(file)).toMatchObject({ ignoredColumns: ['XFD'], rows: [{ number: 1_048_576 }] });
  });

  it('is refused if it unpacks to too much, whatever size it declares', async () => {
    const bomb = await workbookOf([' '.repeat(40 * 1024 * 1024)]);
    expect(await refusalOf(bomb)).toContain('unpacks to more than 32 MiB');

    const declaredSizeAt = bomb.lastIndexOf('xl/worksheets/sheet1.xml') - 22;
    bomb.writeUInt32LE(1000, declaredSizeAt);
    expect(await refusalOf(bomb)).toContain('damaged');
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['is empty', () => '\uFEFF\n,,\n'],
    ['no rows under', () => 'Name,Note\n'],
    ['headed "Name" or "İsim"', () => 'A;B\n"1";2'],
    ['"Name" and "isim" mean the same', () => 'Name,isim\n1,2'],
    ['row 3 is not closed', () => 'Name,Note\nA,\nB,"x\nC,'],
    ['more than 5 rows', () => `Name\n${'A\n'.repeat(6)}`],
    ['more than 5 rows', () => `Name\n${'A\n'.repeat(1_000_000)}`],
    ['more than 256 values', () => `Name,Note\n${'A,'.repeat(300)}`],
    ['more than 32767 characters', () => `Name\n${'A'.repeat(40_000)}`],
    ['old .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['neither an .xlsx workbook nor text', () => Buffer.from('89504e470d0a1a0a0000', 'hex')],
    ['multipart form', () => '--x\r\nContent-Disposition: form-data; name="f"\r\n\r\nName\r\nA\r\n--x--'],
    ['such as .ods', () => zipOf({ 'content.xml': '<a/>' })],
    ['damaged', async () => (await workbookOf([HEADINGS])).subarray(0, 500)],
    ['damaged', () => workbookOf([`${HEADINGS}<row>`])],
  ])('is refused with: %s', async (cause, make) => {
    const refusal = await refusalOf(await make());
    expect(refusal).toMatch(/^unreadable_file: /);
    expect(refusal).toContain(cause);
  });

  it('is refused in the asked language', async () => {
    await expect(readTable(Buffer.alloc(0), SHAPE, 'tr')).rejects.toMatchObject({ detail: 'Dosya boş.' });
  });
});

it.each(['csv', 'xlsx'] as const)('reads back any text that was written as %s', async (format) => {
  const characters = Array.from('aİış😀=+-@,;|"<&_x0 \t\n');
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const text = () =>
    `${Array.from({ length: below(8) }, () => characters[below(characters.length)])
      .join('')
      .trim()}z`;

  for (let round = 0; round < 40; round++) {
    const rows = Array.from({ length: 5 }, () => ({ name: text(), note: text() }));
    const { content } = writeSpreadsheet('sample', format, {
      title: 'Sample',
      columns: [{ heading: 'Name' }, { heading: 'Note' }],
      batches: [rows.map(({ name, note }) => [name, note])],
      language: round % 2 ? 'tr' : 'en',
    });
    expect(await cellsOf(await buffer(content))).toEqual(rows);
  }
});

it.each([
  ['300', [300]],
  ['-1,5', [-1.5]],
  ['0.500', [0.5]],
  ['1.234,5', [1234.5]],
  ['86 400', [86_400]],
  ['1.500', [1.5, 1500]],
  ['3,00E+02', [300]],
  ['1.2.3', []],
  ['0x10', []],
])('takes %s to mean %j', (text, numbers) => {
  expect(numbersMeantBy(text)).toEqual(numbers);
});
