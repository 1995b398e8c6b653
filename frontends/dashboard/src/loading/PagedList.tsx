import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Button, Card } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Loaded } from './Loaded.tsx';

interface PagedListProps<Item> {
  query: UseInfiniteQueryResult<Item[]>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, empty, children }: PagedListProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {(items) => (
        <>
          <Card>{items.length === 0 ? empty : children(items)}</Card>
          {query.hasNextPage && (
            <Button isPending={query.isFetchingNextPage} onPress={() => void query.fetchNextPage()}>
              <FormattedMessage id="list.more" />
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
