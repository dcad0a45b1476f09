import './art.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { At, Layer } from './draw.tsx';
import { eyelids, MonkeyHead, type Mood } from './MonkeyHead.tsx';
import { type Pose, poses } from './monkey-poses.tsx';
import { Blossom } from './plants.tsx';

const BOX = '-100 -185 200 200';
/** The same square, about the middle of the head. */
const HEAD_BOX = '-100 -75 200 200';

const flower = (color: string): JSX.Element => <Blossom x={38} y={-40} color={color} />;
const sprout = <path d="M4-56C-2-84 22-96 46-88 42-66 26-56 4-56" fill="#6cc551" />;

/** What tells one of the troop from the next. */
const trinkets = [undefined, flower('#ff6b93'), undefined, sprout, flower('#7cc8ff')];

interface Props {
  pose: Pose;
  mood: Mood;
  /** Which of the troop it is. That picks its trinket, and sets it out of step with the others. */
  seat?: number;
}

/** A capuchin in a square, in layers so that its tail can swing, its head tilt and its eyes blink. */
export function Monkey({ pose, mood, seat = 0 }: Props): JSX.Element {
  return useMemo(() => {
    const { tail, body, hands } = poses[pose];
    return (
      <span class={`gm-monkey gm-${pose}`} style={{ '--beat': `${-seat * 1.37}s` }}>
        <Layer box={BOX} class="gm-tail">
          {tail}
        </Layer>
        <Layer box={BOX}>{body}</Layer>
        <span class="gm-head">
          <Layer box={HEAD_BOX}>
            <MonkeyHead mood={mood} />
            {trinkets[seat % trinkets.length]}
            {hands && <At y={110}>{hands}</At>}
          </Layer>
          {mood === 'calm' && (
            <Layer box={HEAD_BOX} class="gm-blink">
              {eyelids}
            </Layer>
          )}
        </span>
      </span>
    );
  }, [pose, mood, seat]);
}
