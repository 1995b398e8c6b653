import { pagesOfPdf } from '@valvur/testing';
import { expect, it } from 'vitest';
import { ruledTable, writePdf } from './write-pdf.ts';

const DOCUMENT = { title: 'Sample', language: 'en', footnote: 'Foot 🧊', madeAt: new Date(0) } as const;

it('keeps emoji in every kind of block, and in the footer', async () => {
  const content = [
    'Plain 🔥',
    { text: ['Runs 💉', { text: ' bold 🏥', bold: true, italics: true }] },
    { columns: [{ stack: ['Stack 🚪'] }] },
    { ul: ['Point 💧'] },
    { ol: ['Step 🔋'], type: 'none' },
    ruledTable(['*'], ['Heading 🌡'], [[{ text: 'Cell 🐟' }]]),
  ];

  expect(await pagesOfPdf(await writePdf({ ...DOCUMENT, content }))).toEqual([
    'Plain 🔥 Runs 💉 bold 🏥 Stack 🚪 Point 💧 Step 🔋 Heading 🌡 Cell 🐟 Foot 🧊 1 / 1',
  ]);
}, 30_000);

it.each(['🇹🇷', '👍🏽', '❄', '© 12 # *', 'õΩЖ'])(
  'keeps %s between letters',
  async (sign) => {
    const [page] = await pagesOfPdf(await writePdf({ ...DOCUMENT, content: `Aşı${sign}dolabı` }));

    expect(page).toContain(`Aşı${sign}dolabı`);
  },
  30_000,
);
