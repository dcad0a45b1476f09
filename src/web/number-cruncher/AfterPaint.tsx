import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Draws its children, and each change to them, a frame late, so that a press is answered before the heavy art. */
export function AfterPaint({ children }: { children: ComponentChildren }): ComponentChildren {
  const [shown, setShown] = useState<ComponentChildren>();
  useEffect(() => setShown(children), [children]);
  return shown;
}
