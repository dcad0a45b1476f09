import './hand.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { Monkey } from '../art/Monkey.tsx';
import { sounds } from '../sounds.ts';
import type { Drag } from './useDrag.ts';

/** The monkey in the air, hanging from the name of the tree below. */
export function Hand({ drag }: { drag: Drag }): JSX.Element {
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
