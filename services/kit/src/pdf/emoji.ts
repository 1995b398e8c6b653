import type { Content } from 'pdfmake/interfaces.js';

export const EMOJI_FONT = 'NotoEmoji';

/** Keycaps, pictographs and what joins them. The text font has the copyright and trade mark signs itself. */
const EMOJI =
  /((?:[\d#*]\uFE0F?\u20E3|[[\p{Extended_Pictographic}\p{Emoji_Component}]--[\p{ASCII}\u00A9\u00AE\u2122]])+)/v;

/** The fields of a block, or of a table, that hold more blocks. */
const NESTING = new Set(['stack', 'columns', 'ul', 'ol', 'table', 'body']);

/** Sets each emoji in a font that has it. pdfmake falls back to no other font by itself, and would print an empty box. */
export function withEmojiFont(content: Content): Content {
  return blockOf(content) as Content;
}

function blockOf(block: unknown): unknown {
  if (typeof block === 'string') return EMOJI.test(block) ? { text: runsOf(block) } : block;
  if (Array.isArray(block)) return block.map(blockOf);
  if (typeof block !== 'object' || block === null) return block;

  const fields = Object.entries(block).map(([name, value]: [string, unknown]) => {
    if (name === 'text') return [name, runsOf(value)];
    return [name, NESTING.has(name) ? blockOf(value) : value];
  });
  return Object.fromEntries(fields);
}

/** A flat list, each with its own style, since pdfmake drops the style of a run that holds runs. */
function runsOf(text: unknown, style: object = {}): object[] {
  if (Array.isArray(text)) return text.flatMap((part) => runsOf(part, style));
  if (typeof text === 'object' && text !== null && 'text' in text)
    return runsOf(text.text, { ...style, ...text });
  if (typeof text !== 'string' || !EMOJI.test(text)) return [{ ...style, text }];

  return text
    .split(EMOJI)
    .map((part, index) => ({ ...style, text: part, ...(index % 2 === 1 && { font: EMOJI_FONT }) }))
    .filter((run) => run.text !== '');
}
