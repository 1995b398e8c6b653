export { foldText } from './reading/fold-text.ts';
export { readTable, type TableRead, type TableRow, type TableShape } from './reading/read-table.ts';
export type { CellValue } from './reading/sheet.ts';
export { isFormulaError, numbersMeantBy } from './reading/values.ts';
export { type SpreadsheetFile, spreadsheetDownload, writeSpreadsheet } from './writing/spreadsheet-file.ts';
export type { Cell, Column, SpreadsheetFormat, Table } from './writing/table.ts';
