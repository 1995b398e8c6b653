import { PROBLEMS } from '@valvur/contracts';
import { ApiError } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

interface ImportFailureProps {
  fileName: string;
  error: Error;
  /** The limit. */
  megabytes: number;
}

/** Why a whole file was refused. */
export function ImportFailure({ fileName, error, megabytes }: ImportFailureProps): ReactNode {
  const intl = useIntl();
  const code = error instanceof ApiError ? error.code : undefined;

  function cause(): string {
    if (code === 'body_too_large') return intl.formatMessage({ id: 'import.tooLarge' }, { megabytes });
    // Unlike any other problem's, its detail is written for users, in the language that was asked for.
    if (code === 'unreadable_file' && error.message !== PROBLEMS.unreadable_file.title) return error.message;
    return intl.formatMessage({ id: errorMessageOf(error) });
  }

  return (
    <Notice tone="danger">
      {fileName}: {cause()}
    </Notice>
  );
}
