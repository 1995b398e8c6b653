import { isUtf8 } from 'node:buffer';
import { unreadable } from './unreadable.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be', efbb: 'utf-8' };

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\x7F-\x9F]/u;

/** Turkish Excel's plain "CSV" is Windows-1254, which also reads English Excel's but for six rare letters. */
export function decodeText(file: Buffer): string {
  const encoding = BYTE_ORDER_MARKS[file.toString('hex', 0, 2)] ?? (isUtf8(file) ? 'utf-8' : 'windows-1254');
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(file);
  } catch {
    throw unreadable.notText();
  }
  if (/^--.*\r\ncontent-disposition: form-data/i.test(text)) throw unreadable.form();
  return text;
}

export function looksBinary(text: string): boolean {
  return text.startsWith('%PDF-') || CONTROL_CHARACTER.test(text);
}
