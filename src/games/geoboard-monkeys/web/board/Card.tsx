import './card.css';
import type { ComponentChildren, JSX } from 'preact';

/** What the game has to say. It scrolls if it must, so it can take the focus. */
export function Card({ look = '', children }: { look?: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus
    <div class={`card gm-card ${look}`} tabIndex={0} data-read>
      {children}
    </div>
  );
}
