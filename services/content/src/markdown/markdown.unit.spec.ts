import { expect, it } from 'vitest';
import { htmlOf, slidesAsHtml } from './markdown.ts';

it.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '[a](  JaVaScRiPt&#58;alert(1))',
  '<javascript:alert(1)>',
  '[a](data:text/html;base64,PHNjcmlwdD4=)',
  '![a](data:image/svg+xml;base64,PHN2Zz4=)',
  '[a](/ "x\\" onclick=\\"alert(1)")',
  '```"><script>\nx\n```',
  '[a]\n\n[a]: vbscript:x',
])('keeps %j from running', (source) => {
  const tags = htmlOf(source).match(/<[^>]*>/g)!;
  const harmless = /^<\/?(p|pre|code|a)( class="[^"]*"| href="\/"| title="[^"]*")*>$/;
  expect(tags.filter((tag) => !harmless.test(tag))).toEqual([]);
});

it('gives no second title and no style attribute', () => {
  const html = htmlOf('# Title\n\n| a |\n|--:|\n| 1 |');

  expect(html).toContain('<h2>Title</h2>');
  expect(html).toContain('<td align="right">1</td>');
});

it('parts slides at rules, but not inside code or a quotation', () => {
  const slides = slidesAsHtml('---\n\none\n\n---\n\n```\n---\n```\n\n> ***\n\n---\n');

  expect(slides).toHaveLength(2);
  expect(slides[0]).toBe('<p>one</p>\n');
});

it('parts slides at a rule with no blank line above it, where an article has a heading', () => {
  expect(slidesAsHtml('one\n---\n# two')).toEqual(['<p>one</p>\n', '<h2>two</h2>\n']);
  expect(htmlOf('one\n---')).toBe('<h2>one</h2>\n');
});
