import { escapeUTF8 as escapeHtml } from 'entities/escape';
import { type Letter, linesOf, type Link } from './letter.ts';

const ACCENTS = { alarm: '#c4251c', relief: '#1a7f45', none: '#2f54d4' };

export function emailOf(letter: Letter): { subject: string; text: string; html: string } {
  const { subject, heading = subject, links, code } = letter;
  const text = [
    heading,
    linesOf(letter).join('\n'),
    ...links.map(({ label, url }) => `${label}: ${url}`),
    code && `${code.label}: ${code.value}`,
  ];
  return { subject, text: text.filter(Boolean).join('\n\n'), html: htmlOf(letter) };
}

function htmlOf({
  language,
  subject,
  heading = subject,
  tone,
  paragraphs = [],
  facts = [],
  list = [],
  links,
  code,
}: Letter): string {
  const rows = facts.map(
    ([name, fact]) => `
      <tr>
        <th align="left" style="padding:6px 24px 6px 0;color:#59636e;font-weight:400">${escapeHtml(name)}</th>
        <td style="padding:6px 0;font-weight:600">${escapeHtml(fact)}</td>
      </tr>`,
  );
  const blocks = [
    `<h1 style="margin:0 0 16px;padding-left:12px;border-left:4px solid ${ACCENTS[tone ?? 'none']};font-size:20px">${escapeHtml(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll('\n', '<br>')}</p>`),
    rows.length > 0 && `<table>${rows.join('')}</table>`,
    links.length > 0 && `<p style="margin:24px 0">${links.map(anchorOf).join(' ')}</p>`,
    list.length > 0 && `<ul>${list.map((line) => `<li>${escapeHtml(line)}</li>`).join('\n')}</ul>`,
    code &&
      `<p>${escapeHtml(code.label)}: <strong style="font-size:20px;letter-spacing:2px">${escapeHtml(code.value)}</strong></p>`,
  ];
  return `<!doctype html>
<html lang="${language}">
  <body style="margin:0;padding:24px;font:15px/1.5 system-ui,sans-serif;color:#1b2128;background:#fff">
    ${blocks.filter(Boolean).join('\n    ')}
  </body>
</html>`;
}

function anchorOf({ label, url }: Link, place: number): string {
  const look =
    place === 0
      ? `border-radius:7px;background:${ACCENTS.none};color:#fff;text-decoration:none`
      : `color:${ACCENTS.none}`;
  return `<a href="${escapeHtml(url)}" style="display:inline-block;padding:10px 16px;${look}">${escapeHtml(label)}</a>`;
}
