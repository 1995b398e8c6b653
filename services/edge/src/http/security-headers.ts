import type { FastifyInstance } from 'fastify';

/** The one inline style sheet that react-aria adds. */
const REACT_ARIA_STYLE = "'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='";

const CONTENT_POLICY = [
  "default-src 'self'",
  `style-src 'self' ${REACT_ARIA_STYLE}`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** For the one page that must reach each company's own provider. On loopback that may be plain HTTP. */
export const PROVIDER_PAGE_POLICY = `${CONTENT_POLICY}; connect-src 'self' https: http://localhost:* http://127.0.0.1:*`;

/** For public pages, where an analytics tag is configured. It may report only to where it comes from. */
export function analyticsPagePolicy(scriptUrl: string): string {
  const { origin } = new URL(scriptUrl);
  return `${CONTENT_POLICY}; script-src 'self' ${origin}; connect-src 'self' ${origin}`;
}

export function addSecurityHeaders(server: FastifyInstance, publicUrl: string): void {
  const headers = {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
  server.addHook('onSend', (_request, reply, _payload, done) => {
    reply.headers(headers);
    if (!reply.hasHeader('content-security-policy')) reply.header('content-security-policy', CONTENT_POLICY);
    // Answers of the API hold tokens, secrets and live values.
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
    done();
  });
}
