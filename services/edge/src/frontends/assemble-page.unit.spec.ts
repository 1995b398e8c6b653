import { describe, expect, it } from 'vitest';
import { assemblePage } from './assemble-page.ts';

const SHELL = '<html lang="tr"><head><title>Valvur</title></head><body><div id="root"></div></body></html>';

describe('assemblePage', () => {
  it("keeps a page's text as it is", () => {
    const rendered = { status: 200, head: '<title>$& $1</title>', body: "<svg><title>$'</title></svg>" };

    expect(assemblePage(SHELL, { buildId: 'b1', language: 'en', rendered })).toBe(
      '<html lang="en"><head><meta name="valvur-build" content="b1"><title>$& $1</title></head>' +
        `<body><div id="root"><svg><title>$'</title></svg></div></body></html>`,
    );
  });
});
