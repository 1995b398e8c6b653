import type { Page } from '@valvur/contracts';
import { type Loadable, Loaded } from '@valvur/sdk/panel';
import { Card, RowList, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Link } from 'react-router';
import { EmptyLine } from '../../../lists/EmptyLine.tsx';
import type { MessageId } from '../../../locale/messages.ts';
import { useHeldStill } from './useHeldStill.ts';
import styles from './Widget.module.css';

interface WidgetProps<Item> {
  title: MessageId;
  /** The whole list, if it has a page. */
  to?: string;
  query: Loadable<Page<Item>>;
  empty: MessageId;
  children: (items: Item[]) => ReactNode;
}

/** The first few items of a list, with its own loading, failed and empty states. */
export function Widget<Item>({ title, to, query, empty, children }: WidgetProps<Item>): ReactNode {
  const intl = useIntl();
  const { data, dataUpdatedAt, error, refetch } = query;
  const held = useHeldStill(data);
  const name = intl.formatMessage({ id: title });

  return (
    <Section
      title={name}
      actions={
        to && (
          <Link
            to={to}
            className={styles.all}
            aria-label={intl.formatMessage({ id: 'overview.seeAllOf' }, { name })}
          >
            <FormattedMessage id="overview.seeAll" />
          </Link>
        )
      }
    >
      <div className={styles.body} onPointerMove={held.onPointerMove}>
        <Loaded query={{ data: held.value, dataUpdatedAt, error, refetch }} height="12rem">
          {({ items }) =>
            items.length > 0 ? (
              children(items)
            ) : (
              <Card>
                <EmptyLine id={empty} />
              </Card>
            )
          }
        </Loaded>
      </div>
    </Section>
  );
}

/** A widget that draws each item as a `Row`. */
export function RowWidget<Item>({
  children: rowOf,
  ...widget
}: Omit<WidgetProps<Item>, 'children'> & { children: (item: Item) => ReactNode }): ReactNode {
  return (
    <Widget {...widget}>
      {(items) => (
        <Card>
          <RowList>{items.map(rowOf)}</RowList>
        </Card>
      )}
    </Widget>
  );
}
