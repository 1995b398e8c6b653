import type { Language } from '@valvur/contracts';
import { type Content, PDF_COLOURS, ruledTable, writePdf } from '@valvur/kit/pdf';
import type { Token } from 'markdown-it';
import { slidesOf } from './markdown.ts';

interface Deck {
  title: string;
  summary: string;
  body: string;
  language: Language;
  updatedAt: string;
}

/** A block with the blocks inside it. */
interface Block {
  token: Token;
  inside: Block[];
}

const WIDE_SCREEN = { width: 960, height: 540 };

/** A title page and then a page for each slide. A picture gives way to its description. */
export function slidesAsPdf({ title, summary, body, language, updatedAt }: Deck): Promise<Buffer> {
  const slides = slidesOf(body).map((slide): Content => ({
    stack: nest(slide).map(draw),
    pageBreak: 'before',
  }));
  return writePdf({
    title,
    language,
    footnote: title,
    madeAt: new Date(updatedAt),
    fontSize: 25,
    pageSize: WIDE_SCREEN,
    pageMargins: [72, 56, 72, 56],
    content: [
      { text: 'Valvur', bold: true, color: PDF_COLOURS.brand, margin: [0, 90, 0, 12] },
      { text: title, bold: true, fontSize: 44, margin: [0, 0, 0, 16] },
      { text: summary, color: PDF_COLOURS.quiet },
      ...slides,
    ],
  });
}

function nest(tokens: Token[]): Block[] {
  const top: Block[] = [];
  const open = [top];
  for (const token of tokens) {
    if (token.nesting === -1) {
      open.pop();
      continue;
    }
    const block: Block = { token, inside: [] };
    open.at(-1)?.push(block);
    if (token.nesting === 1) open.push(block.inside);
  }
  return top;
}

function draw({ token, inside }: Block): Content {
  switch (token.type) {
    case 'inline':
      return { text: runsOf(token.children ?? []) };
    case 'heading_open':
      return {
        stack: inside.map(draw),
        bold: true,
        fontSize: 38,
        color: PDF_COLOURS.brand,
        margin: [0, 0, 0, 20],
      };
    case 'paragraph_open':
      return { stack: inside.map(draw), margin: [0, 0, 0, 12] };
    case 'bullet_list_open':
      return { ul: inside.map(draw), markerColor: PDF_COLOURS.brand };
    case 'ordered_list_open':
      return { ol: inside.map(draw), markerColor: PDF_COLOURS.brand };
    case 'table_open': {
      const [heading = [], ...rows] = inside
        .flatMap((part) => part.inside)
        .map((row) => row.inside.map(draw));
      return {
        stack: [
          ruledTable(
            heading.map(() => '*'),
            heading,
            rows,
          ),
        ],
        fontSize: 21,
      };
    }
    case 'th_open':
      return { stack: inside.map(draw), bold: true };
    default:
      return inside.length > 0 ? { stack: inside.map(draw) } : token.content;
  }
}

function runsOf(tokens: Token[]): Content[] {
  const style = { bold: false, italics: false };
  return tokens.flatMap(({ type, tag, nesting, content }): Content[] => {
    if (tag === 'strong') style.bold = nesting === 1;
    if (tag === 'em') style.italics = nesting === 1;
    if (type === 'softbreak') return [' '];
    if (type === 'hardbreak') return ['\n'];
    // Left unset, a run takes its block's weight.
    return content ? [{ text: content, bold: style.bold || undefined, italics: style.italics }] : [];
  });
}
