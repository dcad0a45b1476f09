import './sky.css';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoaded } from '../../../../web/ui/useLoaded.ts';
import { BOARD_SIZE, type Point } from '../../rules/board.ts';
import { centerOf } from '../../rules/geometry.ts';
import { Layer } from '../art/draw.tsx';
import { Eagle } from '../art/Eagle.tsx';
import { hummingbird, twig } from '../art/first-visitor.tsx';
import { Monkey } from '../art/Monkey.tsx';
import type { Attempt, Scene } from './attempt.ts';
import type { Stop } from './journey.ts';

/** The middle of a tree in the window, and the distance between trees. */
export function treeOnScreen(plot: Element, { x, y }: Point): Point & { gap: number } {
  const { left, bottom, width } = plot.getBoundingClientRect();
  const gap = width / BOARD_SIZE;
  return { x: left + (x + 0.5) * gap, y: bottom - (y + 0.5) * gap, gap };
}

/** Where the eagle is heading, in trees, with its size in trees and its tilt in degrees. Nowhere means its own sky. */
function courseOf(scene: Scene | undefined, { judgement, taken }: Attempt): [Point, number, number] | undefined {
  const middle = centerOf(judgement.outline);
  const above = Math.min(middle.y + 2.5, 8.5);
  if (scene === 'fill') return [{ x: Math.max(middle.x - 2.5, 2), y: above }, 3.6, -14];
  if (scene === 'puzzled') return [{ x: middle.x + 1, y: above - 0.5 }, 4, 5];
  if (scene === 'swoop' && taken) return [{ x: taken.x + 0.6, y: taken.y + 1.6 }, 3, 24];
  if (scene === 'grab' && taken) return [{ x: taken.x, y: Math.min(taken.y + 4, 9.5) }, 3.2, -6];
  return undefined;
}

interface Props {
  stop: Stop;
  attempt: Attempt | undefined;
  scene: Scene | undefined;
  plot: RefObject<Element | null>;
}

/** The eagle circles far off, flies down to each forcefield, and comes back puzzled or with a passenger. */
export function Sky({ stop: { visitor, trick }, attempt, scene, plot }: Props): JSX.Element {
  const roost = useRef<HTMLDivElement>(null);
  const flyer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const course = attempt && courseOf(scene, attempt);
    let transform = '';
    if (course && plot.current && roost.current) {
      const [to, size, tilt] = course;
      const { x, y, gap } = treeOnScreen(plot.current, to);
      const { left, top, width } = roost.current.getBoundingClientRect();
      transform = `translate(${x - left - width / 2}px,${y - top - width / 2}px)scale(${(gap * size) / width})rotate(${tilt}deg)`;
    }
    flyer.current?.style.setProperty('transform', transform);
  }, [scene]);

  // The later rounds' art is fetched while the first prize is shown.
  const isFirst = visitor === 'hummingbird';
  const isWanted = !isFirst || Boolean(attempt?.prize);
  const art = useLoaded(async () => (isWanted ? import('../art/later-rounds.ts') : undefined), [isWanted]);

  const carries = attempt?.taken && (!scene || scene === 'grab' || scene === 'carry');
  const puzzled = attempt?.prize && scene !== 'fill';
  const mood = carries ? 'smug' : puzzled ? 'puzzled' : 'hunting';
  const near = attempt?.prize || attempt?.taken;
  return (
    <div class="gm-sky">
      <Layer key={visitor} box="-100 -150 200 200" class="gm-visitor">
        {twig}
        {isFirst ? hummingbird : art?.visitors[visitor]}
      </Layer>
      <div class={`gm-roost ${attempt?.taken ? 'gm-laden' : ''}`} ref={roost}>
        <div class={`gm-flyer ${near ? '' : 'gm-far'}`} ref={flyer}>
          <Eagle mood={mood} trick={carries || !trick ? undefined : art?.tricks[trick]}>
            {carries && <Monkey pose="carried" mood={scene ? 'scared' : 'grumpy'} />}
          </Eagle>
        </div>
      </div>
    </div>
  );
}
