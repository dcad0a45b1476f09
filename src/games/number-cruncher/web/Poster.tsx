import './poster.css';
import type { JSX } from 'preact';
import { Robot } from './art/Robot.tsx';
import { yard } from './art/Yard.tsx';

export function Poster(): JSX.Element {
  return (
    <div class="nc-poster" aria-hidden="true">
      {yard}
      <Robot mood="ready" holding="7" />
    </div>
  );
}
