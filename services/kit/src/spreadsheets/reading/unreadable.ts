import { type Words, words } from '@valvur/contracts';

export class UnreadableFile extends Error {
  constructor(readonly reason: Words) {
    super(reason.en);
  }
}

function because(en: string, tr: string): UnreadableFile {
  return new UnreadableFile(words(en, tr));
}

/** Every reason for which a whole file is refused. */
export const unreadable = {
  empty: () => because('The file is empty.', 'Dosya boş.'),
  oldWorkbook: () =>
    because(
      'This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without a password.',
      'Bu, eski bir .xls dosyası ya da şifreli bir çalışma kitabı. Şifresiz olarak .xlsx veya CSV biçiminde kaydedin.',
    ),
  otherArchive: () =>
    because(
      'This is a ZIP archive or another kind of document, such as .ods or .xlsb. Save it as .xlsx or CSV.',
      'Bu, bir ZIP arşivi ya da .ods, .xlsb gibi başka türde bir belge. .xlsx veya CSV biçiminde kaydedin.',
    ),
  notText: () =>
    because(
      'This is neither an .xlsx workbook nor text in UTF-8, UTF-16 or Windows-1254. Save it as .xlsx or "CSV UTF-8".',
      'Bu dosya ne .xlsx çalışma kitabı ne de UTF-8, UTF-16 veya Windows-1254 metni. .xlsx veya "CSV UTF-8" biçiminde kaydedin.',
    ),
  form: () =>
    because(
      'This is a multipart form. Send the file itself as the body, as curl does with --data-binary.',
      'Bu, çok parçalı bir form. Dosyanın kendisini, curl --data-binary gibi, isteğin gövdesi olarak gönderin.',
    ),
  damagedWorkbook: () =>
    because(
      'The workbook is damaged or incomplete. Save it again.',
      'Çalışma kitabı bozuk ya da eksik. Yeniden kaydedin.',
    ),
  unpacksTooLarge: (mebibytes: number) =>
    because(
      `The workbook unpacks to more than ${mebibytes} MiB. Copy the rows into a new one, or save it as CSV.`,
      `Çalışma kitabı açıldığında ${mebibytes} MiB sınırını aşıyor. Satırları yeni bir dosyaya kopyalayın veya CSV olarak kaydedin.`,
    ),
  tooManyParts: (limit: number) =>
    because(
      `The workbook has more than ${limit} parts. Copy the rows into a new one, or save it as CSV.`,
      `Çalışma kitabında ${limit} adetten fazla parça var. Satırları yeni bir dosyaya kopyalayın veya CSV olarak kaydedin.`,
    ),
  badQuotes: (row: number) =>
    because(
      `A quotation mark in row ${row} is not closed, or more text follows the closing one.`,
      `${row}. satırdaki bir tırnak işareti kapatılmamış ya da kapanışından sonra metin sürüyor.`,
    ),
  tooManyRows: (limit: number) =>
    because(
      `The file has more than ${limit} rows. Split it into smaller files.`,
      `Dosyada ${limit} satırdan fazlası var. Daha küçük dosyalara bölün.`,
    ),
  tooManyColumns: (row: number, limit: number) =>
    because(`Row ${row} has more than ${limit} values.`, `${row}. satırda ${limit} adetten fazla değer var.`),
  cellTooLong: (row: number, limit: number) =>
    because(
      `A cell in row ${row} has more than ${limit} characters.`,
      `${row}. satırdaki bir hücre ${limit} karakterden uzun.`,
    ),
  noHeadings: ({ en, tr }: Words) =>
    because(
      `No row of headings was found. One column must be headed "${en}" or "${tr}".`,
      `Başlık satırı bulunamadı. Sütunlardan birinin başlığı "${tr}" veya "${en}" olmalı.`,
    ),
  repeatedColumn: (first: string, second: string) =>
    because(
      `The columns "${first}" and "${second}" mean the same. Remove or rename one.`,
      `"${first}" ve "${second}" sütunları aynı anlama geliyor. Birini silin veya başlığını değiştirin.`,
    ),
  severalSheets: (first: string, second: string) =>
    because(
      `The sheets "${first}" and "${second}" both have rows to read. Put them on one sheet, or hide one.`,
      `Hem "${first}" hem "${second}" sayfasında okunacak satırlar var. Tek sayfada toplayın veya birini gizleyin.`,
    ),
  noRows: () => because('There are no rows under the headings.', 'Başlıkların altında hiç satır yok.'),
};
