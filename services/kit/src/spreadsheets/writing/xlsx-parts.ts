import { columnLetters, escapeText, serialOfTime } from '../xlsx-notation.ts';
import type { Cell, Column } from './table.ts';

// The XML files inside a workbook, after ECMA-376.

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const DEFAULT_WIDTH = 16;

/** Places in `cellXfs` below. */
const STYLE = { text: 1, heading: 2, time: 3 };

/** Text has a quote prefix, so that it does not become a formula even when somebody edits its cell. */
const STYLES = `<styleSheet xmlns="${MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="2">
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export const SHEET_END = '</sheetData></worksheet>';

export function sheetPath(number: number): string {
  return `xl/worksheets/sheet${number}.xml`;
}

/** Up to the end of the headings, which stay in view. */
export function sheetStart(columns: readonly Column[]): string {
  const widths = columns.map(
    ({ width = DEFAULT_WIDTH }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }, index) =>
    textCell(`${columnLetters(index)}1`, heading, STYLE.heading),
  );
  return `${DECLARATION}<worksheet xmlns="${MAIN}">
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>
<cols>${widths.join('')}</cols>
<sheetData><row r="1">${headings.join('')}</row>`;
}

export function rowXml(number: number, row: Cell[], wallClock: (time: Date) => number): string {
  const cells = row.map((cell, index) => {
    const place = `${columnLetters(index)}${number}`;
    if (cell === null || cell === '') return '';
    if (typeof cell === 'string') return textCell(place, cell, STYLE.text);
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    return `<c r="${place}" s="${STYLE.time}"><v>${serialOfTime(wallClock(cell))}</v></c>`;
  });
  return `<row r="${number}">${cells.join('')}</row>`;
}

/** Inline, since a table of shared strings would grow with the file. */
function textCell(place: string, text: string, style: number): string {
  const space = text === text.trim() ? '' : ' xml:space="preserve"';
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t${space}>${escapeText(text)}</t></is></c>`;
}

/** Everything but the sheets, by path. Sheets with the same title are numbered. */
export function workbookParts(titles: string[]): [path: string, xml: string][] {
  const numbers = titles.map((_, index) => index + 1);
  const sheets = titles.map((title, index) => {
    const number = index + 1;
    const namesakes = titles.slice(0, number).filter((other) => other === title).length;
    const name = escapeText(namesakes === 1 ? title : `${title} ${namesakes}`);
    return `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`;
  });
  const workbook = `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}">
<bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets>
</workbook>`;
  const parts = {
    '[Content_Types].xml': contentTypes(numbers),
    '_rels/.rels': relationships([{ type: 'officeDocument', target: 'xl/workbook.xml' }]),
    'xl/workbook.xml': workbook,
    'xl/_rels/workbook.xml.rels': relationships([
      ...numbers.map((number) => ({ type: 'worksheet', target: sheetPath(number).replace('xl/', '') })),
      { type: 'styles', target: 'styles.xml' },
    ]),
    'xl/styles.xml': STYLES,
  };
  return Object.entries(parts).map(([path, xml]) => [path, DECLARATION + xml]);
}

function contentTypes(sheetNumbers: number[]): string {
  const sheets = sheetNumbers.map(
    (number) => `<Override PartName="/${sheetPath(number)}" ContentType="${CONTENT}.worksheet+xml"/>`,
  );
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
${sheets.join('')}
</Types>`;
}

function relationships(links: { type: string; target: string }[]): string {
  const entries = links.map(
    ({ type, target }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}
