import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A wagon counts as gone once this much of it is. */
const CLIPPED_PX = 10;

function wagonsGone({ children, scrollLeft, scrollTop }: HTMLElement): number {
  return [...(children as HTMLCollectionOf<HTMLElement>)].filter(
    ({ offsetLeft, offsetTop, offsetWidth }) =>
      offsetWidth > 0 && (offsetLeft + CLIPPED_PX < scrollLeft || offsetTop + CLIPPED_PX < scrollTop),
  ).length;
}

function showNewest(train: HTMLElement, guesses: number): void {
  const last = [...train.querySelectorAll<HTMLElement>('.nc-wagon')].at(-1) as HTMLElement;
  const fits = last.offsetLeft + last.offsetWidth <= train.clientWidth && train.scrollHeight <= train.clientHeight;
  if (fits) train.removeAttribute('tabindex');
  else train.tabIndex = 0;
  const newest = train.children[guesses - 1] as HTMLElement | undefined;
  if (!newest) return;
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = newest;
  // Sideways there is room for the next wagon too.
  const left = fits ? 0 : offsetLeft + 2.2 * offsetWidth - train.clientWidth;
  train.scrollTo(left, offsetTop + offsetHeight + 12 - train.clientHeight);
}

interface ScrolledOff {
  /** How many older wagons are out of sight. Undefined while the first and the newest can be seen together. */
  gone: number | undefined;
  onScroll(): void;
  /** Goes to the first wagon, or from there back to the newest. */
  turnRound(): void;
}

/** A train that has outgrown its track shows its newest wagon, and can be scrolled by keyboard. */
export function useScrolledOff(ref: RefObject<HTMLElement | null>, guesses: number): ScrolledOff {
  const [gone, setGone] = useState<number>();
  const train = (): HTMLElement => ref.current as HTMLElement;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      showNewest(train(), guesses);
      setGone(wagonsGone(train()) || undefined);
    });
    observer.observe(train());
    return () => observer.disconnect();
  }, [guesses]);
  return {
    gone,
    onScroll: () => setGone((before) => (before === undefined ? before : wagonsGone(train()))),
    turnRound: () => (gone ? train().scrollTo(0, 0) : showNewest(train(), guesses)),
  };
}
