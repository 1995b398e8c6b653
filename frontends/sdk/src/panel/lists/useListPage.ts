import type { Page } from '@valvur/contracts';
import { useState } from 'react';
import type { Loadable } from '../loading/Loaded.tsx';

export interface ListPage<Item> extends Loadable<Page<Item>> {
  /** `data` is the previous view's. */
  isBusy: boolean;
}

/** Keeps a list's rows on screen while the next page, order or filter loads. A failure drops them. */
export function useListPage<Item>(query: Loadable<Page<Item>>): ListPage<Item> {
  const { data, dataUpdatedAt, error, refetch } = query;
  const [previous, setPrevious] = useState(data);
  if (data && data !== previous) setPrevious(data);

  const isBusy = !data && !error;
  return { data: isBusy ? previous : data, dataUpdatedAt, error, refetch, isBusy };
}
