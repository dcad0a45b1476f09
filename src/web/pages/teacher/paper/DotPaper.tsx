import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePage } from '../../../ui/page.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { useWords } from '../context.ts';
import { PrintBar } from './PrintBar.tsx';

/** In millimetres: what A4 and Letter both leave inside the margins. */
const PAGE = { width: 184, height: 252 };
const BOARD = 11;

/** Each grid's spacing, its dots across and down, and the places of its top left dots. */
const kinds = {
  dots: { gap: 10, across: 19, down: 25, lefts: [2], tops: [6] },
  large: { gap: 10, across: BOARD, down: BOARD, lefts: [42], tops: [8, 136] },
  small: { gap: 7, across: BOARD, down: BOARD, lefts: [14, 106], tops: [3, 87, 171] },
};
type Kind = keyof typeof kinds;

const upTo = (count: number): number[] => [...Array(count).keys()];

function Grid({ gap, across, down }: (typeof kinds)[Kind]): JSX.Element {
  const bottom = (down - 1) * gap;
  return (
    <>
      {upTo(across).flatMap((x) => upTo(down).map((y) => <circle key={[x, y]} cx={x * gap} cy={y * gap} r="0.5" />))}
      {across === BOARD &&
        upTo(BOARD).map((step) => (
          <g key={step}>
            <text x={step * gap} y={bottom + 5.5}>
              {step}
            </text>
            <text x={-4.5} y={bottom - step * gap + 1}>
              {step}
            </text>
          </g>
        ))}
    </>
  );
}

export function DotPaper(): JSX.Element {
  const words = useWords().paper;
  const [kind, setKind] = useState<Kind>('dots');
  usePage({ title: words.dots });
  const grid = kinds[kind];
  return (
    <div class="sheet teach paper">
      <PrintBar>
        <Segments
          label={words.dots}
          choices={(Object.keys(kinds) as Kind[]).map((value) => ({ value, name: words.kinds[value] }))}
          value={kind}
          onChange={setKind}
        />
        <p class="note">{words.trueSize}</p>
      </PrintBar>
      <div class="paper-page">
        <svg class="paper-dots" viewBox={`0 0 ${PAGE.width} ${PAGE.height}`} role="img" aria-label={words.kinds[kind]}>
          {grid.lefts.flatMap((left) =>
            grid.tops.map((top) => (
              <g key={`${left} ${top}`} transform={`translate(${left} ${top})`}>
                <Grid {...grid} />
              </g>
            )),
          )}
        </svg>
      </div>
    </div>
  );
}
