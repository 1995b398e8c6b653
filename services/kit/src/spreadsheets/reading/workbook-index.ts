import { posix } from 'node:path';
import { CellContent } from './cell-content.ts';
import { unreadable } from './unreadable.ts';
import type { WorkbookArchive } from './workbook-archive.ts';

/** What a workbook's sheets refer to. */
export interface WorkbookIndex {
  visibleSheets: { name: string; path: string }[];
  sharedStrings: string[];
  /** By style: whether it shows a number as a date or a time. */
  timeStyles: boolean[];
  countsFrom1904: boolean;
}

const WORKBOOK = 'xl/workbook.xml';
const BUILT_IN_TIME_FORMATS = new Set([
  '14',
  '15',
  '16',
  '17',
  '18',
  '19',
  '20',
  '21',
  '22',
  '45',
  '46',
  '47',
]);

export async function readIndex(archive: WorkbookArchive): Promise<WorkbookIndex> {
  if (!archive.has(WORKBOOK)) throw unreadable.otherArchive();
  const index: WorkbookIndex = {
    visibleSheets: [],
    sharedStrings: [],
    timeStyles: [],
    countsFrom1904: false,
  };

  const paths = new Map<string | undefined, string>();
  const pathsByType = new Map<string, string>();
  await archive.visit('xl/_rels/workbook.xml.rels', {
    open(_tag, { Id, Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      paths.set(Id, path);
      pathsByType.set(posix.basename(Type), path);
    },
  });
  await archive.visit(WORKBOOK, {
    open(tag, { name = '', id, state = 'visible', date1904 }) {
      if (tag === 'workbookPr') index.countsFrom1904 ||= date1904 === '1' || date1904 === 'true';
      if (tag === 'sheet' && state === 'visible')
        index.visibleSheets.push({ name, path: paths.get(id) ?? '' });
    },
  });

  const strings = pathsByType.get('sharedStrings');
  if (strings && archive.has(strings)) index.sharedStrings = await readSharedStrings(archive, strings);
  const styles = pathsByType.get('styles');
  if (styles && archive.has(styles)) index.timeStyles = await readTimeStyles(archive, styles);
  return index;
}

async function readSharedStrings(archive: WorkbookArchive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const content = new CellContent();
  await archive.visit(path, {
    open: (tag) => content.open(tag),
    text: (text) => content.text(text),
    close(tag) {
      content.close(tag);
      if (tag === 'si') strings.push(content.take());
    },
  });
  return strings;
}

async function readTimeStyles(archive: WorkbookArchive, path: string): Promise<boolean[]> {
  const timeFormats = new Set(BUILT_IN_TIME_FORMATS);
  const styles: boolean[] = [];
  let areCellStyles = false;
  await archive.visit(path, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (tag === 'numFmt' && showsTime(formatCode)) timeFormats.add(numFmtId);
      if (tag === 'cellXfs') areCellStyles = true;
      if (tag === 'xf' && areCellStyles) styles.push(timeFormats.has(numFmtId));
    },
    close(tag) {
      if (tag === 'cellXfs') areCellStyles = false;
    },
  });
  return styles;
}

/** Letters in quotes, in brackets or after a backslash are not placeholders: `0 "sn"` shows a number. */
function showsTime(formatCode: string): boolean {
  return /[ymdhs]/i.test(formatCode.slice(0, 255).replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
}
