import type { Message } from './store.ts';

const LISTED = 200;
const REFRESH_SECONDS = 5;

const STYLE = `
  :root { color-scheme: light dark; --line: light-dark(#dfe2e6, #33383f); --quiet: light-dark(#59616b, #a0a8b2); }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem; }
  h1 { font-size: 1.25rem; margin: 0.5rem 0; }
  h1, td, dd, pre { overflow-wrap: anywhere; }
  p, th, dt, time { color: var(--quiet); }
  a { color: inherit; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 0.5rem 1rem 0.5rem 0; border-bottom: 1px solid var(--line); text-align: left; }
  th { font-weight: 500; }
  time { font-variant-numeric: tabular-nums; }
  dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.25rem 1rem; }
  dd { margin: 0; }
  iframe, pre { box-sizing: border-box; width: 100%; border: 1px solid var(--line); border-radius: 6px; }
  iframe { height: 60vh; background: white; color-scheme: light; }
  pre { padding: 1rem; white-space: pre-wrap; }
`;

export function listPage(messages: readonly Message[]): string {
  const rows = messages.slice(-LISTED).reverse().map(rowOf);
  const table = `
    <table>
      <thead><tr><th>Message</th><th>To</th><th>Channel</th><th>Received</th></tr></thead>
      <tbody>${rows.join('')}</tbody>
    </table>
    <p>The newest ${rows.length} of ${messages.length}. <a href="/messages">All as JSON</a></p>`;
  const body = `
    <h1>Local inbox</h1>
    <p>E-mail and SMS that Valvur sends end up here, and go no further.</p>
    ${rows.length > 0 ? table : '<p>Nothing yet. Messages appear when a rule raises an alarm.</p>'}`;
  return page('Local inbox', body, `<meta http-equiv="refresh" content="${REFRESH_SECONDS}">`);
}

export function messagePage(message: Message): string {
  // The sandbox lets links open in a new tab and allows nothing else: no script, form or navigation.
  const frame = `<iframe title="The message as HTML" src="/view/${message.id}/html"
    sandbox="allow-popups allow-popups-to-escape-sandbox"></iframe>`;
  const body = `
    <a href="/">All messages</a>
    <h1>${escape(titleOf(message))}</h1>
    <dl>
      ${message.from ? `<dt>From</dt><dd>${escape(message.from)}</dd>` : ''}
      <dt>To</dt><dd>${escape(message.to)}</dd>
      <dt>Received</dt><dd>${timeOf(message)}</dd>
    </dl>
    ${(message.attachments ?? []).map(({ name }) => `<p>Attached, and not kept: ${escape(name)}</p>`).join('')}
    ${message.html ? frame : ''}
    <pre>${escape(message.text)}</pre>`;
  return page(titleOf(message), body);
}

function rowOf(message: Message): string {
  return `
    <tr>
      <td><a href="/view/${message.id}">${escape(titleOf(message))}</a></td>
      <td>${escape(message.to)}</td>
      <td>${message.channel === 'sms' ? 'SMS' : 'E-mail'}</td>
      <td>${timeOf(message)}</td>
    </tr>`;
}

function titleOf({ subject, text }: Message): string {
  return subject || text.trim().slice(0, 80) || '(empty)';
}

function timeOf({ receivedAt }: Message): string {
  return `<time datetime="${escape(receivedAt)}">${new Date(receivedAt).toLocaleString()}</time>`;
}

function page(title: string, body: string, head = ''): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${head}
    <title>${escape(title)} · Valvur</title>
    <style>${STYLE}</style>
  </head>
  <body><main>${body}</main></body>
</html>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
