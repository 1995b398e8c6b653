import { Store } from '../platform/store.ts';

/** Which of their companies the user acts in. Each tab has its own, and starts with the user's last choice. */
export class ChosenCompany {
  readonly id = new Store<string | undefined>(undefined);
  #userId: string | undefined;

  restoreFor(userId: string | undefined): void {
    this.#userId = userId;
    this.id.set(userId && recall(userId));
  }

  choose(companyId: string): void {
    if (this.#userId) remember(this.#userId, companyId);
    this.id.set(companyId);
  }
}

function storageKeyOf(userId: string): string {
  return `valvur.company.${userId}`;
}

function recall(userId: string): string | undefined {
  try {
    return localStorage.getItem(storageKeyOf(userId)) ?? undefined;
  } catch {
    return undefined;
  }
}

function remember(userId: string, companyId: string): void {
  try {
    localStorage.setItem(storageKeyOf(userId), companyId);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}
