import type { Language } from '@valvur/contracts';
import type { PageId } from '@valvur/sdk';
import { Card, FailedState, Skeleton } from '@valvur/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { reloadForChunkError } from '../updates/chunk-reload.ts';
import { recoverIfUnattended } from '../updates/unattended.ts';
import { loadPage } from './load-page.tsx';
import styles from './PageSlot.module.css';

/** A page that has been shown before is shown again at once. */
const loadedPages = new Map<string, ReactNode>();

/** Shows a page once its code is here, and a retry if it cannot be fetched. Give it a key per page. */
export function PageSlot({ page, language }: { page: PageId; language: Language }): ReactNode {
  const intl = useIntl();
  const cacheKey = `${language} ${page}`;
  const [content, setContent] = useState(loadedPages.get(cacheKey));
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (content || hasFailed) return undefined;
    let isWanted = true;
    loadPage(page, language).then(
      (loaded) => {
        loadedPages.set(cacheKey, loaded);
        setContent(loaded);
      },
      (error: unknown) => {
        console.error(error);
        recoverIfUnattended();
        if (isWanted && !reloadForChunkError(error)) setFailed(true);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [page, language, cacheKey, content, hasFailed]);

  if (content) return content;
  if (!hasFailed) {
    return (
      <div className={styles.waiting}>
        <Skeleton height="16rem" />
      </div>
    );
  }
  return (
    <Card>
      <FailedState
        title={intl.formatMessage({ id: 'failure.title' })}
        description={intl.formatMessage({ id: 'failure.description' })}
        onRetry={() => setFailed(false)}
      />
    </Card>
  );
}
