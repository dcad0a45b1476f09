import './pointers.css';
import type { JSX } from 'preact';
import { distance } from '../../rules/geometry.ts';
import type { HintStep } from '../../rules/hint-steps.ts';
import { At, GLOVE, INK, Layer, Line } from '../art/draw.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { along, drawn, heading, onTree, PLOT, pathThrough } from '../board/spots.ts';
import { Mark } from '../figure/Marks.tsx';

/** Rings the monkey that a hint means, and shows a pale one where it should go. */
export function HintPointer({ step }: { step: HintStep }): JSX.Element {
  const from = 'from' in step ? step.from : undefined;
  const to = 'to' in step ? step.to : undefined;
  const short = (share: number) => from && to && along({ from, to }, share);
  const gap = from && to ? Math.min(0.45, 0.65 / distance(from, to)) : 0;
  const [start, end] = [short(gap), short(1 - gap)];
  return (
    <div>
      {from && <span class="gm-at gm-beacon gm-meant" style={onTree(from)} />}
      {to && (
        <span class="gm-at gm-beacon" style={onTree(to)}>
          <Monkey pose="wave" mood="eager" />
        </span>
      )}
      {start && end && (
        <Layer box={PLOT}>
          <Mark d={pathThrough([start, end])} color="#fff" />
          <At {...drawn(end)} turn={heading(start, end)}>
            <Mark d="M-20-20 0 0l-20 20" color="#fff" />
          </At>
        </Layer>
      )}
    </div>
  );
}

/** Shows how a monkey gets to a tree, until the first one has. */
export const demonstration: JSX.Element = (
  <div>
    <span class="gm-at gm-beacon" style={onTree({ x: 3, y: 3 })} />
    <span class="gm-at gm-demo" style={onTree({ x: 3, y: 3 })}>
      <Monkey pose="dangle" mood="eager" />
      <Layer box="-30 -20 80 80">
        <path d={GLOVE} fill="#fff" />
        <Line d={GLOVE} color={INK} width={4} />
      </Layer>
    </span>
  </div>
);
