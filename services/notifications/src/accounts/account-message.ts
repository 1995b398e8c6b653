import type { AccountMessage } from '@valvur/contracts';
import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { MessageContent } from '../channels/channel.ts';
import { COMMON_WORDS, WORDINGS } from './account-wording.ts';

export function accountMessageContent({
  kind,
  channel,
  language,
  code,
  link,
  companyName = '',
}: AccountMessage): MessageContent {
  const { subject, body: template, action = '' } = WORDINGS[kind][language];
  const words = COMMON_WORDS[language];
  const body = template.replace('{company}', () => companyName);
  // Never a link: Turkish operators block them.
  if (channel === 'sms') return { subject, text: code ? words.sms.replace('{code}', code) : body, html: '' };

  const text = [body, link && `${action}: ${link}`, code && `${words.code}: ${code}`]
    .filter(Boolean)
    .join('\n\n');
  const button = link
    ? `<p style="margin:24px 0"><a href="${escapeHtml(link)}" style="padding:10px 16px;border-radius:7px;background:#2f54d4;color:#fff;text-decoration:none">${escapeHtml(action)}</a></p>`
    : '';
  const codeLine = code
    ? `<p>${words.code}: <strong style="font-size:20px;letter-spacing:2px">${escapeHtml(code)}</strong></p>`
    : '';
  const html = `<!doctype html>
<html lang="${language}">
  <body style="margin:0;padding:24px;font:15px/1.5 system-ui,sans-serif;color:#1b2128;background:#fff">
    <h1 style="margin:0 0 16px;font-size:20px">${escapeHtml(subject)}</h1>
    <p>${escapeHtml(body)}</p>
    ${button}
    ${codeLine}
  </body>
</html>`;
  return { subject, text, html };
}
