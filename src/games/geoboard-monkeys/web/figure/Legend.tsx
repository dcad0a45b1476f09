import './legend.css';
import type { JSX } from 'preact';
import type { Figure } from '../../rules/figure.ts';
import { Layer } from '../art/draw.tsx';
import type { GeoboardWords } from '../words.ts';
import { arrows, Mark, markColors, ticks } from './Marks.tsx';

/** Says what the marks on these figures mean. */
export function Legend({ figures, words }: { figures: readonly Figure[]; words: GeoboardWords }): JSX.Element {
  const sides = figures.flatMap((figure) => figure.sides);
  const marks = [
    { name: 'equal', d: ticks(1), used: sides.some((side) => side.equalGroup !== undefined) },
    { name: 'parallel', d: arrows(1), used: sides.some((side) => side.parallelGroup !== undefined) },
    { name: 'right', d: 'M-16-14h30v30', used: figures.some((figure) => figure.rightAngles.length > 0) },
  ] as const;
  return (
    <ul class="gm-legend" aria-hidden="true">
      {marks.map(
        ({ name, d, used }) =>
          used && (
            <li key={name}>
              <Layer box="-32 -32 64 64">
                <Mark d={d} color={markColors[name]} />
              </Layer>
              {words.screen.legend[name]}
            </li>
          ),
      )}
    </ul>
  );
}
