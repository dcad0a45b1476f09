import { type Signal, signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ChosenOptions } from '../pages/game/link.ts';
import { readSetting } from '../platform/storage/settings.ts';

/** What the current player's teacher has set. It takes the place of that game's difficulty menu. */
export const assigned: Signal<{ game: string; seed?: string; options: ChosenOptions } | undefined> = signal();

/** Whether the current player has a class card, and so is not asked for initials. */
export const isPupil: Signal<boolean> = signal(false);

const inClass = signal(readSetting('cards') !== undefined);

export function joinedClass(): void {
  inClass.value = true;
}

/** Keeps a pupil in touch with their class. A device that has joined none never loads this code. */
export function Classroom(): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Link: FunctionComponent }>();
  useEffect(() => {
    if (!inClass.value) return;
    // Play goes on without it. The runs are sent once it loads.
    import('../pages/pupil/Link.tsx').then(setLoaded, console.error);
  }, [inClass.value]);
  return loaded ? <loaded.Link /> : null;
}
