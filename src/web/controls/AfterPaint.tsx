import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  /** Whether its first children wait too. */
  startsEmpty?: boolean;
  children: ComponentChildren;
}

/** Shows each change of its children one frame late, so that a press is painted without waiting for heavy art. */
export function AfterPaint({ startsEmpty, children }: Props): JSX.Element {
  const [shown, setShown] = useState(startsEmpty ? undefined : children);
  // A plain effect gives up waiting for the paint on a slow device, which is where the wait matters.
  useLayoutEffect(() => {
    if (shown === children) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => setShown(children));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [children]);
  return <>{shown}</>;
}
