import type { ImportResult } from '@valvur/contracts';
import { saveFile } from '@valvur/ui';

export function saveCredentials({ credentials }: ImportResult): void {
  if (!credentials) return;
  const bytes = Uint8Array.from(atob(credentials.base64), (character) => character.charCodeAt(0));
  saveFile(new Blob([bytes], { type: credentials.mediaType }), credentials.fileName);
}
