import './bubble.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Speech } from '../../words/speech.ts';

interface Props extends Pick<Speech, 'tone' | 'headline' | 'line'> {
  children?: ComponentChildren;
}

/** What the robot says. */
export function Bubble({ tone, headline, line, children }: Props): JSX.Element {
  return (
    <div class={`nc-bubble ${tone ?? ''}`}>
      <p id="nc-speech" data-read>
        <b>{headline}</b> <span>{line}</span>
      </p>
      {children}
    </div>
  );
}
