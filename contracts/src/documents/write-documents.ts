import { mkdirSync, writeFileSync } from 'node:fs';
import { asyncApiDocument } from './asyncapi.ts';
import { openApiDocument } from './openapi.ts';

const folder = new URL('../../generated/', import.meta.url);
const documents = { 'openapi.json': openApiDocument(), 'asyncapi.json': asyncApiDocument() };

mkdirSync(folder, { recursive: true });
for (const [name, document] of Object.entries(documents)) {
  writeFileSync(new URL(name, folder), `${JSON.stringify(document, null, 2)}\n`);
}
