import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Draws something heavy a frame late, so that the press that brings it is answered first. */
export function AfterPaint({ children }: { children: ComponentChildren }): ComponentChildren {
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return painted && children;
}
