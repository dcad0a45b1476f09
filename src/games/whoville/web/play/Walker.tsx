import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** A selector for the place to go and stand on, and as wide as. Without one he is at home. */
  to?: string;
  /** False puts him there at once, as after a skip or a reload. */
  walking: boolean;
  children: ComponentChildren;
}

/** Carries a figure from its place in the layout to another element's, by a transform alone. */
export function Walker({ to, walking, children }: Props): JSX.Element {
  const home = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const figure = home.current?.firstElementChild;
    const place = to && document.querySelector(to);
    if (!home.current || !(figure instanceof HTMLElement)) return;
    if (!place) {
      figure.style.transform = '';
      return;
    }
    // It reports once the layout is known, and again whenever the window changes.
    const observer = new ResizeObserver(() => {
      const from = home.current?.getBoundingClientRect();
      const goal = place.getBoundingClientRect();
      if (!from?.width) return;
      figure.style.transform = `translate(${goal.left - from.left}px, ${goal.bottom - from.bottom}px) scale(${goal.width / from.width})`;
    });
    observer.observe(document.documentElement);
    observer.observe(place);
    return () => observer.disconnect();
  }, [to]);
  return (
    <div ref={home}>
      <div class={walking ? 'who-walker who-walking' : 'who-walker'}>{children}</div>
    </div>
  );
}
