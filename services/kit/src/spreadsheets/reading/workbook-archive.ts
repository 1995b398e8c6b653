import sax, { type SAXParser } from 'sax';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { unreadable } from './unreadable.ts';

const MEBIBYTE = 1024 * 1024;
const MAX_UNPACKED_MEBIBYTES = 32;
const MAX_PARTS = 2_000;
const MAX_DEPTH = 64;

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefixes. */
export interface XmlVisitor {
  open?: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
  isDone?: () => boolean;
}

/** The XML files inside a workbook, streamed, and within a limit on how much is unpacked in all. */
export class WorkbookArchive {
  private unpackedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(file: Buffer): Promise<WorkbookArchive> {
    // An entry that unpacks to more than it declares then fails at once.
    const zip = await fromBufferPromise(file, { validateEntrySizes: true });
    if (zip.entryCount > MAX_PARTS) throw unreadable.tooManyParts(MAX_PARTS);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new WorkbookArchive(zip, entries);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async visit(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw unreadable.damagedWorkbook();
    this.unpackedBytes += entry.uncompressedSize;
    if (this.unpackedBytes > MAX_UNPACKED_MEBIBYTES * MEBIBYTE) {
      throw unreadable.unpacksTooLarge(MAX_UNPACKED_MEBIBYTES);
    }

    const parser = parserFor(visitor);
    const decoder = new TextDecoder();
    for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      parser.write(decoder.decode(chunk, { stream: true }));
      if (visitor.isDone?.()) return;
    }
    parser.close();
  }
}

function parserFor({ open, text, close }: XmlVisitor): SAXParser {
  const parser = sax.parser(true);
  let depth = 0;
  parser.onopentag = ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw unreadable.damagedWorkbook();
    const named = Object.entries(attributes as Attributes).map(
      ([key, value]) => [localName(key), value] as const,
    );
    open?.(localName(name), Object.fromEntries(named));
  };
  parser.onclosetag = (name) => {
    depth--;
    close?.(localName(name));
  };
  parser.ontext = (content) => text?.(content);
  parser.oncdata = (content) => text?.(content);
  parser.onerror = (error) => {
    throw error;
  };
  return parser;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
