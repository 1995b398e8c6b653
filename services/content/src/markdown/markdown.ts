import MarkdownIt, { type Token } from 'markdown-it';

/** With `html` off, markup stays text, and the parser makes no link of `javascript:` and its kin. */
const OPTIONS = { html: false, linkify: true };

const markdown = new MarkdownIt(OPTIONS);

/** Straight under a line of text, `---` would make a heading of it rather than start a slide. */
const slideMarkdown = new MarkdownIt(OPTIONS).disable('lheading');

for (const parser of [markdown, slideMarkdown]) parser.core.ruler.push('fit the page', fitThePage);

function fitThePage({ tokens }: { tokens: Token[] }): void {
  for (const token of tokens) {
    // The page has its title already.
    if (token.tag === 'h1') token.tag = 'h2';
    // The content policy allows no style attribute.
    const alignment = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
    if (alignment) token.attrs = [['align', alignment]];
    // A wide one scrolls, which a keyboard must be able to do.
    if (token.type === 'table_open') token.attrSet('tabindex', '0');
  }
}

export function htmlOf(source: string): string {
  return markdown.render(source);
}

/** Where its pictures and links lead. */
export function addressesIn(source: string): string[] {
  return markdown
    .parse(source, {})
    .flatMap((token) => token.children ?? [])
    .flatMap((token) => token.attrGet('src') ?? token.attrGet('href') ?? [])
    .map(String);
}

/** A rule parts slides, unless it is inside a list or a quotation. */
export function slidesOf(source: string): Token[][] {
  const slides: Token[][] = [[]];
  for (const token of slideMarkdown.parse(source, {})) {
    if (token.type === 'hr' && token.level === 0) slides.push([]);
    else slides.at(-1)?.push(token);
  }
  return slides.filter((slide) => slide.length > 0);
}

export function slidesAsHtml(source: string): string[] {
  return slidesOf(source).map((slide) => markdown.renderer.render(slide, markdown.options, {}));
}
