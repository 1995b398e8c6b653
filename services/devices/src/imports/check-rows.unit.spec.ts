import { readTable } from '@valvur/kit/spreadsheets';
import { describe, expect, it } from 'vitest';
import { checkRows, type ImportContext } from './check-rows.ts';
import { IMPORT_SHAPE } from './columns.ts';
import { SiteNames } from './site-names.ts';

const sites = new SiteNames(
  ['Işıklar', 'Depo', 'DEPO', 'Twin', 'Twin'].map((name, index) => ({ id: `site-${index}`, name })),
);

async function check(csv: string, context: Partial<ImportContext> = {}) {
  const table = await readTable(Buffer.from(csv), IMPORT_SHAPE, 'en');
  return checkRows(table, { sites, needsSite: false, language: 'en', ...context });
}

describe('a row', () => {
  it.each([
    'Name,Description,Site,Type,Connection type,Expected interval (seconds)\nOda 1,Üst kat,Işıklar,other,wifi,90',
    'name,description,siteName,type,connectionType,expectedIntervalSeconds\nOda 1,Üst kat,işiklar,Other,Wi-Fi,90.0',
    'AD;AÇIKLAMA;TESİS;TÜR;BAĞLANTI TÜRÜ;BEKLENEN ARALIK (DK)\nOda 1;Üst kat;IŞIKLAR;DİĞER;Wİ-Fİ;1,5',
  ])('is understood from %s', async (csv) => {
    expect(await check(csv)).toEqual({
      errors: [],
      rows: [
        {
          row: 2,
          name: 'Oda 1',
          description: 'Üst kat',
          siteId: 'site-0',
          siteName: 'Işıklar',
          type: 'other',
          connectionType: 'wifi',
          expectedIntervalSeconds: 90,
          gatewayId: null,
        },
      ],
    });
  });

  it.each([
    ['5 min', 300],
    ['1,1 SAAT', 3960],
    ['1 GÜN', 86_400],
    ['00:05:00', 300],
    ['3.600', 3600],
    ['86,400', 86_400],
  ])('with the interval %s expects %i seconds', async (text, seconds) => {
    expect((await check(`Name;Interval\nA;${text}`)).rows).toMatchObject([
      { expectedIntervalSeconds: seconds },
    ]);
  });

  it('tells sites that differ in case apart by their exact spelling', async () => {
    expect((await check('Name,Site\nA,DEPO')).rows).toMatchObject([{ siteId: 'site-2' }]);
  });

  it.each([
    ['Site', 'x'.repeat(101), 'You have no site named'],
    ['Site', 'Twin', 'Several sites'],
    ['Site', 'depo', 'Several sites'],
    ['Type', 'toaster', 'not one of: Tasmota, Zigbee2MQTT, SenML, Other'],
    ['Connection', 'constructor', 'not one of: Ethernet'],
    ['Interval', 'often', 'is not an interval'],
    ['Interval', '05:00', 'is not an interval'],
    ['Interval', '5', 'from 10 to 604800'],
    ['Interval', '60.000', 'could mean 60 or 60000 seconds'],
    ['Description', 'x'.repeat(501), 'at most 500 characters'],
    ['Description', '#YOK', 'formula has no result'],
  ])('has an error under %s for %s', async (column, value, message) => {
    expect(await check(`Name;${column}\nA;${value}`)).toEqual({
      rows: [],
      errors: [{ row: 2, column, message: expect.stringContaining(message) }],
    });
  });
});

describe('a file', () => {
  it('has all of its errors told at once, in the asked language', async () => {
    const { rows, errors } = await check('Ad,Tür\nIşık,\nIŞIK,x\n,senml\nA,b,c\n"a\nb",\nÖn,\nOn,', {
      language: 'tr',
    });

    expect(rows.map(({ name }) => name)).toEqual(['Işık', 'Ön', 'On']);
    expect(errors).toEqual([
      { row: 3, column: 'Ad', message: '"IŞIK" adı 2. satırda da var.' },
      { row: 3, column: 'Tür', message: expect.stringContaining('Diğer') },
      { row: 4, column: 'Ad', message: 'Ad eksik.' },
      { row: 5, column: null, message: expect.stringContaining('fazla değer') },
      { row: 6, column: 'Ad', message: expect.stringContaining('Satır sonu') },
    ]);
  });

  it('names each site that is missing in one spelling', async () => {
    expect((await check('Name,Site\nA,Çorlu\nB,CORLU\nC,Gebze')).errors).toEqual([
      { row: 2, column: 'Site', message: 'You have no site named "Çorlu".', missingSite: 'Çorlu' },
      { row: 3, column: 'Site', message: 'You have no site named "CORLU".', missingSite: 'Çorlu' },
      { row: 4, column: 'Site', message: 'You have no site named "Gebze".', missingSite: 'Gebze' },
    ]);
  });

  it('does not have its totals taken for a gateway', async () => {
    expect((await check('Ad,Aralık\nTotal station,60\nTOPLAM,60')).errors).toMatchObject([
      { row: 3, message: expect.stringContaining('row of totals') },
    ]);
  });

  it('needs a site in each row from a member who is limited to some', async () => {
    expect((await check('Name\nA', { needsSite: true })).errors).toMatchObject([{ row: 2, column: 'Site' }]);
  });
});
