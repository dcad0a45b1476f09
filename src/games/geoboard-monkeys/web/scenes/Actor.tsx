import './scenes.css';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** Its middle and its width, in hundredths of the tableau. */
  x: number;
  y: number;
  size: number;
  class?: string;
  children: ComponentChildren;
}

export function Actor({ x, y, size, class: name = '', children }: Props): JSX.Element {
  const style = { left: `${x - size / 2}%`, top: `${y - size / 2}%`, width: `${size}%`, '--beat': `${-x / 23}s` };
  return (
    <span class={`gm-actor ${name}`} style={style}>
      {children}
    </span>
  );
}

/** A square stage for actors, as large as fits in its parent. Its own pictures use a view box of 1000. */
export function Tableau({ class: name = '', children }: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class={`gm-tableau ${name}`} aria-hidden="true">
      <span class="gm-lively">{children}</span>
    </span>
  );
}
