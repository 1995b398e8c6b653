import { create } from 'content-disposition';

/** A `Content-Disposition` for any name, a user's too. */
export function dispositionOf(fileName: string, type: 'attachment' | 'inline' = 'attachment'): string {
  return create(fileName, { type, fallback: fileName.replaceAll(/[^ -~]|%/g, '_') });
}
