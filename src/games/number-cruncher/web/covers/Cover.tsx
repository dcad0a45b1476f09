import './covers.css';
import type { ComponentChildren, JSX } from 'preact';
import { Engine } from '../art/Engine.tsx';
import { meadow } from '../art/Meadow.tsx';
import { yard } from '../art/Yard.tsx';

/** The yard runs on behind the shell's card, and a second track crosses the grass in front. */
export function Cover({ children, train }: { children: ComponentChildren; train: JSX.Element }): JSX.Element {
  return (
    <>
      <div class="backdrop nc-grass">{meadow}</div>
      <div class="hero nc-hero">
        <div class="nc-hero-yard">
          {yard}
          {children}
        </div>
        <div class="nc-hero-track">
          <div>
            <Engine />
            {train}
          </div>
        </div>
      </div>
    </>
  );
}
