import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import { type ReportDocument, type ReportFormat, slugOf, XLSX_MEDIA_TYPE } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import { firstDayOf } from './period-words.ts';

const MEDIA_TYPES = { pdf: 'application/pdf', xlsx: XLSX_MEDIA_TYPE, csv: 'text/csv; charset=utf-8' };

const MAX_WAITING = 8;
const MAX_HEAP_MB = 512;

/** The thread holds tens of megabytes, so it ends when nobody has needed it for this long. */
const IDLE_MS = 30_000;

export interface ReportFile {
  name: string;
  mediaType: string;
  content: Buffer;
}

/** Sets files one at a time in a thread of its own: a long PDF takes seconds, and intake may share this process. */
@Injectable()
export class ReportFiles {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private line: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  async of(document: ReportDocument, format: ReportFormat): Promise<ReportFile> {
    if (this.waiting >= MAX_WAITING)
      throw new DomainError('unavailable', 'Many reports are being set; try again shortly');
    this.waiting++;
    const setting = this.line.then(() => this.set(document, format)).finally(() => this.waiting--);
    this.line = setting.catch(() => undefined);
    const name = `${slugOf(document.title) || 'report'}-${firstDayOf(document)}.${format}`;
    return { name, mediaType: MEDIA_TYPES[format], content: await setting };
  }

  private async set(document: ReportDocument, format: ReportFormat): Promise<Buffer> {
    clearTimeout(this.idle);
    this.worker ??= new Worker(new URL('./file.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    });
    const { worker } = this;
    try {
      worker.postMessage({ document, format }, []);
      const [bytes] = (await once(worker, 'message')) as [Uint8Array];
      worker.unref();
      this.idle = setTimeout(() => this.end(), IDLE_MS).unref();
      return Buffer.from(bytes);
    } catch (error) {
      this.end();
      throw error;
    }
  }

  private end(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
