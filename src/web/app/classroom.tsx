import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cards } from '../sync/cards.ts';

/** Keeps a pupil in touch with their class. A device that has joined none never loads this code. */
export function Classroom(): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Link: FunctionComponent }>();
  const inClass = cards.value.length > 0;
  useEffect(() => {
    // Play goes on without it. The runs are sent once it loads.
    if (inClass) import('../pages/pupil/Link.tsx').then(setLoaded, console.error);
  }, [inClass]);
  return loaded ? <loaded.Link /> : null;
}
