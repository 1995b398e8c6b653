import { ATTACHMENT_TYPES, MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS, type TicketSide } from '@valvur/contracts';
import { useRef, useState } from 'react';
import { useIntl } from 'react-intl';
import { ApiError, usePlatform } from '#singletons';
import { refusalOf, useRefusalText } from '../forms/file-rules.ts';
import { errorMessageOf } from '../loading/error-message.ts';
import { TICKET_ROUTES } from './sides.ts';

export const ATTACHMENT_RULES = { types: ATTACHMENT_TYPES, maxBytes: MAX_ATTACHMENT_BYTES };

/** With neither an `id` nor a `refusal`, it is on its way. */
export interface ChosenFile {
  file: File;
  key: number;
  id?: string;
  refusal?: string;
}

export interface Attachments {
  files: ChosenFile[];
  /** Of those that have arrived. */
  ids: string[];
  isUploading: boolean;
  add: (file: File) => void;
  remove: (chosen: readonly ChosenFile[]) => void;
}

/** The files of a message that is being written. Each is uploaded as soon as it is chosen. */
export function useAttachments(side: TicketSide): Attachments {
  const intl = useIntl();
  const { api } = usePlatform();
  const refusalText = useRefusalText(ATTACHMENT_RULES);
  const [files, setFiles] = useState<ChosenFile[]>([]);
  const nextKey = useRef(0);
  // Files chosen together are added before the next render, so those that count are tracked outside it.
  const taken = useRef(new Map<number, AbortController>());

  function refusalBeforeSending(file: File): string | undefined {
    const refusal = refusalOf(file, ATTACHMENT_RULES);
    if (refusal) return refusalText(refusal);
    if (taken.current.size < MAX_ATTACHMENTS) return undefined;
    return intl.formatMessage({ id: 'attachments.tooMany' }, { count: MAX_ATTACHMENTS });
  }

  function failureText(error: Error): string {
    const isUnreadable = error instanceof ApiError && error.code === 'unreadable_file';
    return intl.formatMessage({ id: isUnreadable ? 'attachments.unreadable' : errorMessageOf(error) });
  }

  function settle(key: number, outcome: Pick<ChosenFile, 'id' | 'refusal'>): void {
    setFiles((current) => current.map((each) => (each.key === key ? { ...each, ...outcome } : each)));
  }

  function add(file: File): void {
    const key = nextKey.current++;
    const refusal = refusalBeforeSending(file);
    setFiles((current) => [...current, { file, key, refusal }]);
    if (refusal) return;

    const upload = new AbortController();
    taken.current.set(key, upload);
    api.call(TICKET_ROUTES[side].upload, { query: { name: file.name }, file }, upload.signal).then(
      ({ id }) => settle(key, { id }),
      (error: Error) => {
        taken.current.delete(key);
        settle(key, { refusal: failureText(error) });
      },
    );
  }

  function remove(chosen: readonly ChosenFile[]): void {
    const keys = chosen.map(({ key }) => key);
    for (const key of keys) {
      taken.current.get(key)?.abort();
      taken.current.delete(key);
    }
    setFiles((current) => current.filter(({ key }) => !keys.includes(key)));
  }

  return {
    files,
    ids: files.flatMap(({ id }) => id ?? []),
    isUploading: files.some(({ id, refusal }) => !id && !refusal),
    add,
    remove,
  };
}
