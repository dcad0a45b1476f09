import './forcefield.css';
import type { JSX } from 'preact';
import type { Figure, Side } from '../../rules/figure.ts';
import { Layer, Line } from '../art/draw.tsx';
import { Glow, sparkle } from '../art/glow.tsx';
import { forest } from '../art/Trees.tsx';
import { along, heading, onTree, PLOT, ringThrough } from '../board/spots.ts';

/** A beam runs from monkey to monkey over `ms`, and counts the sides as it goes. */
export function Beams({ sides, ms }: { sides: readonly Side[]; ms: number }): JSX.Element {
  return (
    <div class="gm-beams" style={{ '--turn': `${ms / sides.length}ms` }} aria-hidden="true">
      {sides.map((side, index) => (
        <span key={index} style={{ '--place': index }}>
          <span
            class="gm-at gm-beam"
            style={{ ...onTree(side.from), '--length': side.length.value, rotate: `${heading(side.from, side.to)}deg` }}
          />
          <b class="gm-at gm-tally" style={onTree(along(side, 0.5))}>
            {index + 1}
          </b>
        </span>
      ))}
    </div>
  );
}

/** The shape colored in, with the trees glowing inside it. */
export function Forcefield({ figure: { outline, perimeter } }: { figure: Figure }): JSX.Element {
  const ring = ringThrough(outline);
  // A full glow would swamp a small shape.
  const weight = Math.min(1, perimeter.value / 12);
  return (
    <Layer box={PLOT} class="gm-field">
      <clipPath id="gm-inside">
        <path d={ring} />
      </clipPath>
      <radialGradient id="gm-violet">
        <stop stop-color="#4a2bc2" />
        <stop offset="1" stop-color="#7a3fe0" />
      </radialGradient>
      <path d={ring} fill="url(#gm-violet)" />
      <g clip-path="url(#gm-inside)">
        {forest}
        <Line d={ring} color="#ff8df544" width={110 * weight} />
        <Line d={ring} color="#ffb8fa55" width={60 * weight} />
        <Line d="M-50 700 700-50M150 1050l900-900" color="#ffffff24" width={70} />
        <Line d="M-50 800 800-50M250 1050l800-800" color="#ffffff24" width={22} />
      </g>
      <Glow d={ring} weight={weight} />
    </Layer>
  );
}

export function Sparkles({ sides }: { sides: readonly Side[] }): JSX.Element {
  const spots = sides.flatMap((side) => [along(side, 0.25, 0.5), along(side, 0.75, -0.5)]).slice(0, 10);
  return (
    <div>
      {spots.map((spot, index) => (
        <span key={index} class="gm-at" style={{ ...onTree(spot), '--beat': `${-index * 0.37}s` }}>
          {sparkle}
        </span>
      ))}
    </div>
  );
}
