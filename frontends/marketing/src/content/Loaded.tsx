import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import shared from '../layout/shared.module.css';
import { useAnswer } from './AnswersContext.ts';
import styles from './Loaded.module.css';
import type { Query } from './queries.ts';

interface LoadedProps<Value> {
  query: Query<Value>;
  /** The page has no other heading until this has loaded. */
  isWholePage?: boolean;
  children: (value: Value) => ReactNode;
}

/** Draws a query's value, or that it is on its way, or that it could not be had. */
export function Loaded<Value>({ query, isWholePage, children }: LoadedProps<Value>): ReactNode {
  const intl = useIntl();
  const answer = useAnswer(query);
  if (answer.state === 'found') return children(answer.value);
  if (answer.state === 'loading') {
    return <output className={styles.loading} aria-label={intl.formatMessage({ id: 'content.loading' })} />;
  }
  const Heading = isWholePage ? 'h1' : 'h2';
  return (
    <div className={shared.message} role="alert">
      <Heading>
        <FormattedMessage id="content.failed" />
      </Heading>
      <ReloadLink />
    </div>
  );
}

/** A link to the page itself, so that it works without script. */
export function ReloadLink(): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/anchor-is-valid -- The error screen is rendered without knowing its address.
    <a href="" className={shared.action}>
      <FormattedMessage id="content.retry" />
    </a>
  );
}
