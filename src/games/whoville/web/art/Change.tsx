import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';

/** A change to the meter, with an arrow for its sign. Only a screen reader is given the sign. */
export function Change({ by }: { by: number }): JSX.Element {
  return (
    <span class="who-change" role="img" aria-label={`${by > 0 ? '+' : ''}${by}`}>
      {by !== 0 && <Icon name={by > 0 ? 'up' : 'down'} />}
      {Math.abs(by)}
    </span>
  );
}
