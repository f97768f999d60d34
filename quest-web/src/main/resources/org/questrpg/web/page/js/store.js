import { useLayoutEffect, useState } from "preact/hooks";

/**
 * A value that is replaced, never changed, and that components can follow.
 * @template {object} T
 */
export class Store {
  /** @type {Set<(state: T) => void>} */
  #followers = new Set();

  /** @param {T} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    for (const follower of this.#followers) follower(this.state);
  }

  /** @param {(state: T) => void} follower */
  follow(follower) {
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }
}

/**
 * @template {object} T
 * @param {Store<T>} store
 */
export function useStore(store) {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => store.follow(redraw), [store]);
  return store.state;
}
