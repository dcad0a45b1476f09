import './clearing.css';
import './hand.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { Monkey } from '../art/Monkey.tsx';
import { distance, foliage } from '../art/Rainforest.tsx';
import { type Hour, Weather } from '../art/Weather.tsx';
import { sounds } from '../sounds.ts';
import { Board, type BoardProps } from './Board.tsx';
import { HomeTree } from './HomeTree.tsx';
import type { Drag } from './useDrag.ts';

/** The monkey in the air, hanging from the name of the tree below. */
function Hand({ drag }: { drag: Drag }): JSX.Element {
  const [held, target] = [drag.held.value, drag.target.value];
  useEffect(() => held && playSound(sounds.lift), [held]);
  return (
    <div class="gm-hand" ref={drag.hand} aria-hidden="true">
      {held && (
        <span class={held.byTouch ? 'gm-held gm-by-touch' : 'gm-held'}>
          <Monkey pose="dangle" mood="eager" seat={held.seat} />
          {target && <b>{`${target.x}, ${target.y}`}</b>}
        </span>
      )}
    </div>
  );
}

interface Props extends BoardProps {
  /** What is being shown, for the styles. */
  scene?: string;
  hour?: Hour;
  /** The sign over the board. */
  sign: ComponentChildren;
  /** A `Card` and a `gm-actions`. */
  children: ComponentChildren;
}

/** The rainforest with the troop's tree and the board in it, for the game and for exploring. */
export function Clearing({ scene, hour = 'morning', sign, children, ...board }: Props): JSX.Element {
  return (
    <div class="gm-clearing" data-scene={scene} data-hour={hour}>
      {distance}
      {foliage}
      <Weather hour={hour} />
      <HomeTree hands={board.hands} feeling={board.feeling} locked={board.locked} />
      <div class="card gm-sign">{sign}</div>
      <Board {...board} />
      {children}
      <Hand drag={board.hands.drag} />
    </div>
  );
}
