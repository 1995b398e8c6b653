export interface Store<State> {
  get: () => State;
  update: (change: (state: State) => State) => void;
  subscribe: (listener: () => void) => () => void;
}

/**
 * State that the whole page agrees on. Every frontend bundles its own copy of this package, so a module
 * variable would not do. Frontends are deployed apart: a store's state may gain fields, but never change one.
 */
export function pageWideStore<State>(name: string, initial: State): Store<State> {
  const stores = globalThis as unknown as Record<symbol, Store<State> | undefined>;
  return (stores[Symbol.for(`valvur.ui.${name}`)] ??= createStore(initial));
}

function createStore<State>(initial: State): Store<State> {
  const listeners = new Set<() => void>();
  let state = initial;
  return {
    get: () => state,
    update: (change) => {
      state = change(state);
      listeners.forEach((notify) => notify());
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
