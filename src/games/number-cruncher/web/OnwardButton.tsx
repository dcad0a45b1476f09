import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../../web/ui/Icon.tsx';

/** A second press that comes sooner than this is part of the first. */
export const DOUBLE_PRESS_MS: number = 450;

/** Leaves a screen that a guess has just opened, but not on the second half of that guess's double press. */
export function OnwardButton({ children, onPress }: { children: string; onPress(): void }): JSX.Element {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setReady, DOUBLE_PRESS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      class="button primary nc-onward"
      aria-disabled={!ready}
      data-autofocus
      onClick={() => ready && onPress()}
    >
      {children} <Icon name="right" />
    </button>
  );
}
