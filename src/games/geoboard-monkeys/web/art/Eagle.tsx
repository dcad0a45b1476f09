import './art.css';
import type { ComponentChildren, JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { At, Layer, Line, Mirrored, type Placing, placed, times } from './draw.tsx';
import { EagleHead, type EagleMood, plumage } from './EagleHead.tsx';

const BOX = '-150 -150 300 300';
const TALON = '#ffc524';
const TALON_SHADE = '#de9611';

/** Feathers point right from the origin. */
const FEATHER = 'M0,-8 44,-16 90,-16Q114,-15 124,-2 114,15 90,16L44,16 0,8z';
const BARS =
  'M56,-16Q64,0 56,16L64,16Q72,0 64,-16zM78,-16Q86,0 78,16L86,16Q94,0 86,-16zM100,-15Q117,-12 124,-2 117,11 100,15 109,0 100,-15';
const COVERT = 'M0,-14 38,-14Q58,-12 62,0 58,12 38,14L0,14z';
const SHOULDER = 'M-6,-15 10,-15Q28,-13 34,0 28,13 10,15L-6,15zM42,-4 51,0 42,4z';

function Feather({ fill, ...at }: Placing & { fill: string }): JSX.Element {
  return (
    <>
      <path d={placed(FEATHER, at)} fill={fill} />
      <path d={placed(BARS, at)} fill={plumage.slate} />
    </>
  );
}

/** Where the feathers grow along the wing, from the body (0) to the wrist (1), and the way that they point. */
function quill(along: number): Placing {
  return { x: 44 + Math.sin(along * 1.75) * 156, y: -14 - along * 58, turn: 98 - along * 44 - along ** 2.4 * 74 };
}

const wing = (
  <Flat box="0 -200 380 340">
    {times(14, (index) => (
      <Feather
        key={index}
        {...quill(index / 13)}
        size={0.9 + Math.sin((index / 13) ** 2 * 2.1) * 0.36}
        fill={index % 2 ? plumage.white : plumage.pale}
      />
    ))}
    {times(12, (index) => (
      <path
        key={index}
        d={placed(COVERT, quill(index / 11))}
        fill={plumage.white}
        stroke={plumage.gray}
        stroke-width="2.5"
      />
    ))}
    <path d={times(12, (index) => placed(SHOULDER, quill(index / 11))).join('')} fill={plumage.dark} />
    <path
      d="M24-42C80-44 110-102 176-100q34 0 66-10-14 36-50 46C150-40 90-14 30 8z"
      fill={plumage.dark}
      stroke={plumage.dark}
      stroke-width="4"
    />
    <path d="M24-44C80-46 110-104 176-102q34 0 66-10-26 22-66 23C120-88 90-36 24-28z" fill="#7a85ab" />
  </Flat>
);

const TOES = 'M0 0v14M0 12q-18 2-21 18M0 12q-3 12-1 26M0 12q18 2 20 18';

const body = (
  <Flat box="-110 -60 220 240">
    {[-34, 34, -17, 17, 0].map((spread) => (
      <Feather
        key={spread}
        y={26}
        turn={90 + spread * 1.3}
        size={0.95}
        fill={spread % 2 ? plumage.pale : plumage.gray}
      />
    ))}
    <Mirrored>
      <At x={27} y={108} turn={-6}>
        <path d="M-27 30q-2 14 8 20l4-19zm20 8q0 14 9 18l3-19zm33-8q2 14-8 20l-4-19z" fill={plumage.dark} />
        <Line d={TOES} color={TALON_SHADE} width={16} />
        <At x={-1} y={-2}>
          <Line d={TOES} color={TALON} width={12} />
        </At>
        <path d="M-24-56C-28-26-20-6-15 6l7-6 6 10 6-10 9 6C22-10 28-30 24-56z" fill={plumage.white} />
        <Line d="M-17-22q8 4 14 3m7 0q7 0 13-4M-12-10q11 5 23-1" color={plumage.slate} width={3} />
      </At>
    </Mirrored>
    <path d="M-46-44C-70 0-56 62-26 80q26 14 52 0C56 62 70 0 46-44z" fill={plumage.pale} />
    <path d="M-46-44C-68 0-54 58-28 74 30 90 56 30 40-44z" fill={plumage.white} />
    <Line d="M-26 48q5 7 11 0m17 10q5 7 11 0m4-18q5 7 11 0" color={plumage.gray} width={3} />
    <Mirrored>
      <path d="M-1-48h47Q62-20 59 14q-9 4-14-5-3 19-17 12-5 17-17 7-4 9-12 9z" fill={plumage.dark} />
    </Mirrored>
  </Flat>
);

const questionMarks = [-1, 1].map((side) => (
  <At key={side} x={side * 98} y={-150 + side * 10} turn={side * 16} size={1.1 + side * 0.2}>
    <Line d="M-13-14c2-20 30-17 27 1C12-3 0-3 0 9m0 17v.1" color={plumage.dark} width={17} />
    <Line d="M-13-14c2-20 30-17 27 1C12-3 0-3 0 9m0 17v.1" color={TALON} width={10} />
  </At>
));

const wings = (
  <>
    <span class="gm-far-wing">
      <Layer box={BOX} class="gm-wing">
        {wing}
      </Layer>
    </span>
    <Layer box={BOX} class="gm-wing">
      {wing}
    </Layer>
  </>
);

interface Props {
  mood: EagleMood;
  /** A picture of what it is trying, which slips when it is puzzled. */
  trick?: JSX.Element;
  children?: ComponentChildren;
}

/** A harpy eagle. Its body fills a square, and its wings reach as far again. `children` hang from its talons. */
export function Eagle({ mood, trick, children }: Props): JSX.Element {
  return (
    <span class={`gm-eagle gm-${mood}`}>
      {wings}
      {children && <span class="gm-prey">{children}</span>}
      <Layer box={BOX}>{body}</Layer>
      <Layer box={BOX} class="gm-eagle-head">
        <At y={-66} size={1.2}>
          <EagleHead mood={mood} />
        </At>
      </Layer>
      {trick && (
        <Layer box={BOX} class="gm-trick">
          {trick}
        </Layer>
      )}
      {mood === 'puzzled' && (
        <Layer box={BOX} class="gm-wonder">
          {questionMarks}
        </Layer>
      )}
    </span>
  );
}
