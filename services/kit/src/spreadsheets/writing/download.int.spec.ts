import { randomBytes } from 'node:crypto';
import { Controller, Module } from '@nestjs/common';
import { defineRoute, type RouteInput } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createRig } from '../../../test/rig.ts';
import { producer } from '../../../test/sample-services.ts';
import { Input, Route } from '../../http/route.ts';
import { spreadsheetDownload } from './spreadsheet-file.ts';

const BATCHES = 5_000;

const download = defineRoute({
  service: 'devices',
  summary: 'A sample',
  method: 'GET',
  path: '/file',
  access: 'public',
  query: z.object({ format: z.enum(['csv', 'xlsx']) }),
});

@Controller()
class FileController {
  made = 0;
  hasEnded = false;
  fails = false;

  @Route(download)
  download(@Input() { query }: RouteInput<typeof download>) {
    const table = { title: 'Sample', columns: [{ heading: 'A' }], batches: this.batches() };
    return spreadsheetDownload('sample', query.format, { ...table, language: 'en' });
  }

  private async *batches() {
    try {
      for (; this.made < BATCHES; this.made++) {
        if (this.fails) throw new Error('The database went away');
        yield [[randomBytes(15_000).toString('hex')]];
      }
    } finally {
      this.hasEnded = true;
    }
  }
}

@Module({ controllers: [FileController] })
class FileModule {}

describe.each(['csv', 'xlsx'])('a %s download', (format) => {
  async function startDownload() {
    const service = await (await createRig()).start({ ...producer, module: FileModule });
    const response = await fetch(`${service.url}/file?format=${format}`);
    return { service, response, source: service.app.get(FileController) };
  }

  it('stops its work when the client hangs up', async () => {
    const { response, source } = await startDownload();

    await response.body!.cancel();

    await expect.poll(() => source.hasEnded).toBe(true);
    expect(source.made).toBeLessThan(BATCHES);
  });

  it('breaks off, and says why in the log, when its source fails', async () => {
    const { service, response, source } = await startDownload();

    source.fails = true;

    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    expect(JSON.stringify(service.logs)).toContain('The database went away');
  });
});
