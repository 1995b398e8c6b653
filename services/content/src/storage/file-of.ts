import type { FileToSend } from '../blobs/send-file.ts';
import type { ObjectRow } from './object-queries.ts';

/** `saveAs` is the `download` of the query: empty asks to save it under its own name. */
export function fileOf(object: ObjectRow, cacheControl: string, saveAs: string | undefined): FileToSend {
  const name = saveAs || object.path.slice(object.path.lastIndexOf('/') + 1);
  return { ...object, name, cacheControl, isSaved: saveAs !== undefined };
}
