import { type Signal, signal } from '@preact/signals';

/** `#/join/abc?x=1` has the name `join`, the rest `abc` and the query `x=1`. */
export interface Route {
  name: string;
  rest: string;
  query: URLSearchParams;
}

/** The address as it is now. A page may have tidied it since it was opened. */
export function readRoute(): Route {
  const [, name = '', rest = '', query] = location.hash.match(/^#\/?([^/?]*)\/?([^?]*)\??(.*)/s) ?? [];
  return { name, rest, query: new URLSearchParams(query) };
}

/** Counts navigations. Each one opens its page afresh. */
export const visit: Signal<number> = signal(0);

addEventListener('hashchange', () => visit.value++);

let offered: string | undefined;

addEventListener('click', ({ target }) => {
  const link = (target as Element).closest?.('a');
  if (link) offered = link.hash;
});

/** Whether the arcade's own button led to this address, and not a link from outside. It answers once for each press. */
export function takeOffered(): boolean {
  const isOffered = offered === location.hash;
  offered = undefined;
  return isOffered;
}

/** Opens a route afresh, even the one that is open. */
export function goTo(hash: string): void {
  offered = hash;
  if (location.hash === hash) visit.value++;
  else location.hash = hash;
}
