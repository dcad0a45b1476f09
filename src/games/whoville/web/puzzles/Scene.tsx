import './scene.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import type { Draws } from '../../puzzles/luck.ts';
import type { Thing } from '../../puzzles/sack.ts';
import { SNOW } from '../art/colors.ts';
import { hand } from '../art/Hand.tsx';
import { Art, Dot, Form, Line, scatter, times } from '../art/shapes.tsx';
import { type Pose, Thief } from '../art/Thief.tsx';
import { type Drawing, SLOW_DRAWS } from './drawing.ts';
import { Holder, type HolderProps, placed } from './Holder.tsx';
import { indexesOf, type Spot, spotsOf } from './spots.ts';
import { GROUNDS, pictures } from './things.tsx';
import { Verdict } from './Verdict.tsx';

const BOX = '0 0 400 400';
const PAW: Spot = { x: 222, y: 52, size: 1.6 };

const chimney = (
  <Art box={BOX}>
    <Form d="M46 184h100v206H46z" tone={['#c26a58', '#934a48']} depth={12}>
      <Line
        d={times(7, (row) => `M46 ${214 + row * 27}h100M${row % 2 ? 78 : 112} ${214 + row * 27}v27`).join('')}
        color="#22223b2e"
        width={3}
      />
    </Form>
    <Form d="M36 178q60-16 120 0 6 22-14 20-10 14-24 2-14 10-28 0-12 14-26 0-32 4-28-22" tone={SNOW} depth={4} />
  </Art>
);

/** A thing on its way from its spot to the thief's paw. */
export function Lifted({
  thing,
  from,
  delay = 0,
  ...rest
}: {
  thing: Thing;
  from: Spot;
  delay?: number;
  class: string;
}): JSX.Element {
  return (
    <g
      {...rest}
      style={{ '--from': placed(from), '--to': placed(PAW), transform: 'var(--to)', animationDelay: `${delay}s` }}
    >
      <Dot r={27} fill={GROUNDS[thing]} />
      {pictures[thing]}
    </g>
  );
}

interface Props extends HolderProps {
  shown: Shown | undefined;
  /** The draws that are made from these things, if not the puzzle's own. */
  draws?: Draws;
  drawing: Drawing;
  /** A press on a thing, and then each thing that the same press slides over. */
  onTouch?(index: number, isFirst: boolean): void;
  /** The thing that a glove points at, to show that it can be pressed. */
  pointsAt?: number | false;
  /** More of the picture. */
  extra?: ComponentChildren;
}

/** Pressing a thing leaves the focus in the field that it is counted into. */
const holdFocus = (event: Event): void => event.preventDefault();

/** The thief on a chimney, and what he draws from. */
export function Scene({
  shown,
  draws = shown?.draws,
  drawing,
  onTouch,
  extra,
  pointsAt,
  ...holder
}: Props): JSX.Element {
  const { look, things, isSorted, faint } = holder;
  const { begun, landed } = drawing;
  const isDrawing = draws !== undefined && landed < draws.length;
  const thing = draws?.[begun - 1] ? 'present' : 'sock';
  const alike = indexesOf(things, thing).filter((index) => !faint?.includes(index));
  const index = draws && begun > 0 ? alike[Math.floor(scatter(begun, 9) * alike.length)] : undefined;
  const pointed = typeof pointsAt === 'number' && spotsOf(look, things, isSorted)[pointsAt];
  const isSlow = begun <= SLOW_DRAWS;
  const spins = isSlow ? begun : SLOW_DRAWS + Math.ceil((4 * begun) / (draws?.length ?? 1));
  const pose: Pose = !shown ? 'plot' : isDrawing ? 'grab' : shown.correct ? 'cheer' : 'startled';

  function touch({ clientX, clientY, type, buttons }: PointerEvent): void {
    const touched = buttons === 1 && document.elementFromPoint(clientX, clientY)?.closest<SVGElement>('[data-thing]');
    if (touched) onTouch?.(Number(touched.dataset.thing), type === 'pointerdown');
  }

  return (
    <div class="odds-scene" aria-hidden="true" onMouseDown={onTouch && holdFocus}>
      <div data-repeatable={onTouch && true} onPointerDown={touch} onPointerMove={touch}>
        {chimney}
        <Thief pose={pose} />
        <Art box={BOX}>
          {things.length > 0 && (
            <Holder {...holder} turns={index === undefined ? 0 : spins - (index + 0.5) / things.length} />
          )}
        </Art>
        {/* A layer of its own, so that what moves does not have the sack painted again. */}
        <Art box={BOX} class="odds-moving">
          {isDrawing && index !== undefined && (
            <Lifted
              key={isSlow ? begun : 'rush'}
              class={!isSlow ? 'odds-rushed' : look === 'wheel' ? 'odds-spun' : 'odds-lifted'}
              thing={thing}
              from={spotsOf(look, things, isSorted)[index] as Spot}
            />
          )}
          {extra}
          {shown && !isDrawing && <Verdict key={shown} at={PAW} isRight={shown.correct} />}
        </Art>
        {pointed && <span style={{ '--x': `${pointed.x / 4}%`, '--y': `${pointed.y / 4}%` }}>{hand}</span>}
      </div>
    </div>
  );
}
