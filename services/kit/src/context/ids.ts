import { v7 } from 'uuid';

/** Ids sort by creation time, so lists page by id alone. */
export function newId(): string {
  return v7();
}
