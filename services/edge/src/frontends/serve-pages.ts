import {
  type AnalyticsTag,
  DEFAULT_LANGUAGE,
  type Language,
  LANGUAGE_COOKIE,
  preferredLanguage,
} from '@valvur/contracts';
import { parseCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { type RestOfPath, sendFile } from '../http/files.ts';
import { analyticsPagePolicy, PROVIDER_PAGE_POLICY } from '../http/security-headers.ts';
import { assemblePage } from './assemble-page.ts';
import type { BuildFiles } from './build-files.ts';
import type { Renderers } from './renderers.ts';

/** A miss under these is an error for a program, not a page for a person. */
const NOT_A_PAGE = /^\/(api|auth|realtime|remotes)(\/|$)/;

const FILE_NAME = /\.\w+$/;

export interface PageSources {
  shellFiles: string;
  builds: BuildFiles;
  renderers: Renderers;
  analytics?: AnalyticsTag;
}

/** Answers every address that nothing else has claimed: a page, one of the shell's files, or the 404 page. */
export async function servePage(
  request: FastifyRequest<RestOfPath>,
  reply: FastifyReply,
  { shellFiles, builds, renderers, analytics: configuredTag }: PageSources,
): Promise<FastifyReply> {
  const [path = '/'] = request.url.split('?', 1);
  if (NOT_A_PAGE.test(path)) {
    reply.callNotFound();
    return reply;
  }

  if (path === '/') {
    reply.header('vary', 'cookie, accept-language, referer');
    const language = languageForRoot(request);
    if (language !== DEFAULT_LANGUAGE) return reply.redirect(`/${language}${request.url.slice(1)}`);
  }

  const page = (await builds.pages()).find(({ pattern }) => new RegExp(pattern).test(path));
  if (!page && FILE_NAME.test(path)) return sendFile(reply, shellFiles, request.params['*']);

  const [shellHtml, buildId, rendered] = await Promise.all([
    builds.shellHtml(),
    builds.buildId(),
    page?.renderedBy ? renderers.render(page.renderedBy, path) : undefined,
  ]);
  const redirectTo = page?.redirectTo ?? rendered?.redirectTo;
  if (redirectTo) return reply.redirect(redirectTo + request.url.slice(path.length), 301);

  const analytics = page?.renderedBy ? configuredTag : undefined;
  if (analytics) reply.header('content-security-policy', analyticsPagePolicy(analytics.scriptUrl));
  if (page?.callsProviders) reply.header('content-security-policy', PROVIDER_PAGE_POLICY);
  return reply
    .status(page ? (rendered?.status ?? 200) : 404)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-cache')
    .send(assemblePage(shellHtml, { buildId, language: page?.language, rendered, analytics }));
}

function languageForRoot(request: FastifyRequest): Language {
  // Our own links say `/` only when they mean Turkish, and without script they cannot set the cookie.
  if (URL.parse(request.headers.referer ?? '')?.host === request.host) return DEFAULT_LANGUAGE;
  const cookie = parseCookie(request.headers.cookie ?? '')[LANGUAGE_COOKIE.name];
  return preferredLanguage(cookie, new Negotiator(request).languages());
}
