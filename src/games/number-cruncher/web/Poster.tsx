import type { HomeCard } from '../../../web/ui/screens.ts';
import { card as en } from '../words/en/card.ts';
import { card as es } from '../words/es/card.ts';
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

export const card: HomeCard = { color: 'var(--sky-text)', words: { en, es } };
