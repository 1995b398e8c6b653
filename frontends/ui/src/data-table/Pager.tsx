import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from './DataTable.module.css';
import type { Paging } from './useTableView.ts';

interface PagerProps {
  paging: Paging;
  nextCursor: string | null;
  isBusy: boolean;
}

/** Absent while everything fits on one page. A cursor knows no total, so none is shown. */
export function Pager({ paging, nextCursor, isBusy }: PagerProps): ReactNode {
  const intl = useIntl();
  if (paging.page === 1 && nextCursor === null) return null;

  function toNext(): void {
    // While busy the cursor is the previous view's. Disabling the button instead would drop the focus.
    if (nextCursor !== null && !isBusy) paging.toNext(nextCursor);
  }

  return (
    <div className={styles.bar}>
      <span className={styles.summary} aria-live="polite">
        <FormattedMessage id="ui.table.page" values={{ page: paging.page }} />
      </span>
      <Button
        icon={ChevronLeft}
        aria-label={intl.formatMessage({ id: 'ui.table.previous' })}
        isDisabled={paging.page === 1}
        onPress={paging.toPrevious}
      />
      <Button
        icon={ChevronRight}
        aria-label={intl.formatMessage({ id: 'ui.table.next' })}
        isDisabled={nextCursor === null}
        onPress={toNext}
      />
    </div>
  );
}
