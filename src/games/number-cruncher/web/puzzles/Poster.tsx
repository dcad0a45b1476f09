import '../poster.css';
import './poster.css';
import type { JSX } from 'preact';
import { gold, teal } from '../art/paper.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';
import { Flatbed } from './art/Flatbed.tsx';
import { goods } from './art/goods.tsx';

export function Poster(): JSX.Element {
  return (
    <div class="nc-poster np-poster" aria-hidden="true">
      {yard}
      <svg viewBox="0 -100 140 100" preserveAspectRatio="xMaxYMax" aria-hidden="true">
        <g transform="translate(36 0)">
          <g transform="translate(0 -43)">{goods[1000]}</g>
          <g transform="translate(0 -79)">{goods[100]}</g>
          <Flatbed width={62} paint={gold} />
        </g>
        <g transform="translate(104 0)">
          <g transform="translate(-12 -43)">{goods[10]}</g>
          <g transform="translate(13 -43)">{goods[1]}</g>
          <Flatbed width={62} paint={teal} />
        </g>
      </svg>
      <Robot mood="joy" />
    </div>
  );
}
