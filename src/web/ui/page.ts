import { type Signal, signal } from '@preact/signals';
import { type FunctionComponent, h, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Translated } from '../../text/index.ts';
import { loadCatalogue } from '../platform/language.ts';
import type { Route } from '../platform/route.ts';

export interface PageProps<Words> {
  words: Words;
  route: Route;
}

export type PageLoader = (route: Route) => Promise<JSX.Element>;

/** Loads a page's code and words side by side. One that `staysMounted` keeps its state when the rest of its route changes. */
export function pageOf<Words>(
  text: Translated<Words>,
  load: () => Promise<{ Page: FunctionComponent<PageProps<Words>>; staysMounted?: boolean }>,
): PageLoader {
  return async (route) => {
    const [{ Page, staysMounted }, words] = await Promise.all([load(), loadCatalogue(text)]);
    return h(Page, { words, route, key: staysMounted ? route.name : undefined });
  };
}

/** What the shell shows of the page inside it. */
export interface PageInfo {
  /** The page's one `h1`, in the top bar and on the browser's tab. */
  title: string;
  /** The page has its own `h1`, so the bar shows none. */
  hasHeading?: boolean;
  /** The bar shows the player, and does not ask whether it is them. */
  knowsPlayer?: boolean;
  /** The page is on a projector, so the bar does not say who last played here. */
  hidesPlayer?: boolean;
  /** The lines of the help dialog. */
  help?: readonly string[];
  /** Offered in the help dialog while a run is in progress. */
  newGame?: () => void;
}

export const pageInfo: Signal<PageInfo | undefined> = signal();

export function usePage(info: PageInfo): void {
  useLayoutEffect(() => {
    pageInfo.value = info;
  });
}
