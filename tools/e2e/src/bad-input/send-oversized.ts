import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';

const BLOCK = Buffer.alloc(1024 * 1024, ' ');

export interface Oversized {
  url: URL;
  headers: Record<string, string>;
  bytes: number;
  /** With no Content-Length. */
  chunked: boolean;
}

export interface Outcome {
  /** Its head and its body. */
  answer: string;
  sentBeforeAnswer: number;
}

/** Goes on sending after it has been refused, as a careless client does. Node's own client would stop. */
export async function sendOversized({ url, headers, bytes, chunked }: Oversized): Promise<Outcome> {
  const socket = connect(Number(url.port), url.hostname).setEncoding('utf8');
  const write = (data: string | Buffer): Promise<unknown> => new Promise((done) => socket.write(data, done));
  const closed = new Promise((done) => socket.on('error', () => undefined).on('close', done));
  const outcome = { answer: '', sentBeforeAnswer: 0 };
  const answered = new Promise<void>((done) =>
    socket.on('data', (text: string) => {
      outcome.answer += text;
      if (outcome.answer.endsWith('}')) done();
    }),
  );

  const framing = chunked ? { 'transfer-encoding': 'chunked' } : { 'content-length': bytes };
  const head = Object.entries({ host: url.host, ...framing, ...headers }).map((field) => field.join(': '));
  await write(`POST ${url.pathname} HTTP/1.1\r\n${head.join('\r\n')}\r\n\r\n`);
  const frame = chunked
    ? Buffer.concat([Buffer.from(`${BLOCK.length.toString(16)}\r\n`), BLOCK, Buffer.from('\r\n')])
    : BLOCK;
  for (let sent = 0; sent < bytes && socket.writable; sent += BLOCK.length) {
    if (!outcome.answer) outcome.sentBeforeAnswer += BLOCK.length;
    await write(frame);
    // A write that succeeds at once would leave no turn for reading.
    await setImmediate();
  }
  if (chunked) await write('0\r\n\r\n');

  await Promise.race([answered, closed]);
  socket.destroy();
  return outcome;
}
