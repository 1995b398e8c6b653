import type { PushPayload } from '@valvur/contracts';

const PANEL_PATH = '/backend';

/** Every push must show something, or the browser ends the subscription. So no payload is refused. */
export function payloadOf(text: string): PushPayload {
  const { title, body, url, tag, urgent } = fieldsOf(text);
  return {
    title: textOr(title, 'Valvur'),
    body: textOr(body, ''),
    url: textOr(url, PANEL_PATH),
    tag: textOr(tag, ''),
    urgent: urgent === true,
  };
}

/** The session belongs to the origin that subscribed, whatever host the server knows itself by. */
export function addressWithin(origin: string, url: string): string {
  if (!URL.canParse(url, origin)) return origin + PANEL_PATH;
  const { pathname, search, hash } = new URL(url, origin);
  return pathname.startsWith('/') ? origin + pathname + search + hash : origin + PANEL_PATH;
}

function fieldsOf(text: string): Partial<Record<keyof PushPayload, unknown>> {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json !== null ? json : {};
  } catch {
    return {};
  }
}

function textOr(value: unknown, fallback: string): string {
  return typeof value === 'string' && value !== '' ? value : fallback;
}
