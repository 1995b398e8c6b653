import { formatBytes } from '@valvur/ui';
import { useIntl } from 'react-intl';

export interface FileRules {
  /** Media types by extension. */
  types: Readonly<Record<string, string>>;
  maxBytes: number;
}

export type FileRefusal = 'type' | 'empty' | 'size';

export function extensionOf(name: string): string {
  return /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** Why the server would refuse a file, found before any of it is sent. */
export function refusalOf(file: Pick<File, 'name' | 'size'>, rules: FileRules): FileRefusal | undefined {
  if (!Object.hasOwn(rules.types, extensionOf(file.name))) return 'type';
  if (file.size === 0) return 'empty';
  return file.size > rules.maxBytes ? 'size' : undefined;
}

export function useRefusalText({ types, maxBytes }: FileRules): (refusal: FileRefusal) => string {
  const intl = useIntl();
  const limits = { types: Object.keys(types).join(', '), size: formatBytes(intl, maxBytes) };
  return (refusal) => intl.formatMessage({ id: `file.refused.${refusal}` }, limits);
}
