import './bubble.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Speech } from '../../words/speech.ts';

interface Props extends Partial<Speech> {
  children?: ComponentChildren;
}

/** What the robot says. */
export function Bubble({ tone, headline, line, extra, children }: Props): JSX.Element {
  return (
    <div class={`nc-bubble ${tone ?? ''}`}>
      <p id="nc-speech" data-read>
        <b>{headline}</b> <span>{line}</span> <span class="nc-extra">{extra}</span>
      </p>
      {children}
    </div>
  );
}
