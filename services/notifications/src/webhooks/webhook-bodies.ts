import type { WebhookFormat } from '@valvur/contracts';
import type { OutgoingMessage } from '../channels/channel.ts';
import { cut, type Letter, linesOf } from '../letters/letter.ts';

const SLACK_HEADER_LENGTH = 150;

export function webhookBody(format: WebhookFormat, message: OutgoingMessage, now: Date): object {
  if (format === 'standard') return standardBody(message, now);
  return format === 'slack' ? slackBody(message.letter) : teamsBody(message.letter);
}

function standardBody({ matter, letter }: OutgoingMessage, now: Date): object {
  const words = { text: letter.subject, url: letter.links.at(-1)?.url };
  if (matter.topic === 'alarm') {
    return { type: 'alarm.fired', timestamp: matter.alarm.firedAt, data: { ...matter.alarm, ...words } };
  }
  if (matter.topic === 'resolution') {
    return {
      type: 'alarm.resolved',
      timestamp: matter.end.at,
      data: { ...matter.alarm, end: matter.end, ...words },
    };
  }
  if ('round' in matter)
    return {
      type: `alarm.${matter.topic}`,
      timestamp: now.toISOString(),
      data: { ...matter.alarm, ...words },
    };
  return { type: 'test', timestamp: now.toISOString(), data: words };
}

/** Users' text goes only where Slack reads no formatting and no mentions. */
function slackBody(letter: Letter): object {
  const plain = (text: string): object => ({ type: 'plain_text', text, emoji: false });
  const links = letter.links.map(({ label, url }) => `<${url}|${label}>`);
  return {
    text: letter.subject.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'header', text: plain(cut(letter.heading ?? letter.subject, SLACK_HEADER_LENGTH)) },
      { type: 'section', text: plain(linesOf(letter).join('\n')) },
      { type: 'context', elements: links.map((text) => ({ type: 'mrkdwn', text })) },
    ],
  };
}

/** An Adaptive Card, as Teams' Workflows take it. Text runs are its only text without Markdown. */
function teamsBody(letter: Letter): object {
  const line = (text: string, look = {}): object => ({
    type: 'RichTextBlock',
    inlines: [{ type: 'TextRun', text, ...look }],
  });
  const color = { alarm: 'Attention', relief: 'Good', none: 'Default' }[letter.tone ?? 'none'];
  const content = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      line(letter.heading ?? letter.subject, { size: 'Medium', weight: 'Bolder', color }),
      ...linesOf(letter).map((text) => line(text)),
    ],
    actions: letter.links.map(({ label, url }) => ({ type: 'Action.OpenUrl', title: label, url })),
  };
  return {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }],
  };
}
