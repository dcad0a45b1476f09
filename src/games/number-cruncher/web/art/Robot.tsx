import './art.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../words/speech.ts';
import { biscuit, Dot } from './paper.tsx';
import { BiscuitArm, body, raisedArm, spannerArm, wavingArm } from './robot-body.tsx';
import { ear, eyelids, faces, jaw, skull } from './robot-head.tsx';

/** Every part that moves is a picture of its own, so that moving it repaints nothing. */
function Part({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={`nc-robot-${name}`} viewBox="-30 -20 490 480" aria-hidden="true">
      {children}
    </svg>
  );
}

const CRUMBS = [
  [50, 250],
  [96, 300],
  [170, 310],
  [270, 306],
  [330, 270],
  [380, 216],
  [356, 160],
];

const steam = (
  <Part name="steam">
    <Dot x={112} y={-2} r={15} fill="#fff" />
    <Dot x={92} y={-8} r={19} fill="#fff" />
    <Dot x={74} y={2} r={13} fill="#fff" />
    <Dot x={96} y={6} r={13} fill="#fff" />
  </Part>
);

const crumbs = (
  <Part name="crumbs">
    <path
      d={CRUMBS.map(([x, y]) => `M${x} ${y}l12-6 10 8-4 13-15-1z`).join('')}
      fill={biscuit.base}
      stroke={biscuit.shade}
      stroke-width="3"
    />
  </Part>
);

interface Props {
  mood: Mood;
  /** The number on the biscuit in its hand. Without one, the hand is raised. */
  holding?: string;
  /** What the raised hand balances. */
  children?: ComponentChildren;
}

export function Robot({ mood, holding, children }: Props): JSX.Element {
  return (
    <div class="nc-robot" data-mood={mood}>
      {steam}
      <Part name="left">{mood === 'joy' || mood === 'kind' ? wavingArm : spannerArm}</Part>
      <Part name="right">{holding ? <BiscuitArm label={holding} /> : raisedArm}</Part>
      <Part name="body">{body}</Part>
      <div class="nc-robot-head">
        <Part name="jaw">{jaw}</Part>
        <div class="nc-robot-skull">
          <Part name="face">
            {skull}
            <g>{faces[mood]}</g>
          </Part>
          <Part name="eyelids">{eyelids}</Part>
        </div>
        <Part name="ear">{ear}</Part>
      </div>
      {crumbs}
      {children && <div class="nc-robot-load">{children}</div>}
    </div>
  );
}
