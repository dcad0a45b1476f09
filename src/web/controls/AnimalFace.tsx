import type { JSX } from 'preact';
import type { Animal } from '../../players/player.ts';

// Not drawn yet.
export function AnimalFace({ label }: { animal: Animal; label?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 40 40" role="img" aria-label={label} aria-hidden={!label}>
      <circle cx="20" cy="20" r="20" fill="#f58b3c" />
    </svg>
  );
}
