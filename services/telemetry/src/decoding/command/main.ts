// What `valvur decode` runs. Node runs it from source, so nothing that it imports may need a compiler.
import { pipeline } from 'node:stream/promises';
import { LineDecoder } from './line-decoder.ts';

const LINE_END = /\r\n?|\n/;

/** Readline would also break at U+2028, which may stand inside a JSON string. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of chunks) {
    const [first = '', ...others] = chunk
      .slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0)
      .split(LINE_END);
    endedInReturn = chunk.endsWith('\r');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

async function* resultsOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
  const decoder = new LineDecoder();
  let number = 0;
  for await (const line of lines) {
    number++;
    // Trimming also takes off a byte order mark.
    const text = line.trim();
    if (text === '') continue;

    const result = decoder.decode(text, Date.now() * 1000);
    if (result.error !== undefined) {
      console.error(`Line ${number}: ${result.error}`);
      process.exitCode = 1;
    }
    yield `${JSON.stringify(result)}\n`;
  }
}

try {
  await pipeline(process.stdin.setEncoding('utf8'), linesOf, resultsOf, process.stdout);
} catch (error) {
  // A reader such as `head` may stop early.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
}
