import './clearing.css';
import type { ComponentChildren, JSX } from 'preact';
import { distance, foliage } from '../art/Rainforest.tsx';
import { type Hour, Weather } from '../art/Weather.tsx';
import { Board, type BoardProps } from './Board.tsx';
import { Hand } from './Hand.tsx';
import { HomeTree } from './HomeTree.tsx';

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
