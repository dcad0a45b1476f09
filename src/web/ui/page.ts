import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Route } from '../platform/route.ts';

export interface PageProps<Words> {
  words: Words;
  route: Route;
}

/** What the shell shows of the page inside it. */
export interface PageInfo {
  /** The page's one `h1`, in the top bar and on the browser's tab. */
  title: string;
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
