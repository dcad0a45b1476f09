import type { ComponentChildren, JSX } from 'preact';
import { Flat } from '../art/Flat.tsx';
import { Art } from '../art/shapes.tsx';

interface Props {
  move: string;
  name: string;
  /** What it would do, for a screen reader. */
  about: string;
  /** Centered on 0, 0, within 120 by 76. */
  picture: JSX.Element;
  kind?: 'primary' | 'power-up' | 'missing';
  /** Marks the move that a hint has named. */
  advised?: boolean;
  onPress(): void;
  /** Reports whether the pointer or the focus is on it. */
  onWeigh?(weighing: boolean): void;
  children: ComponentChildren;
}

const BOX = '-60 -38 120 76';
const classes = { primary: 'primary', 'power-up': 'who-power-up', missing: 'who-missing' };

/** A button that plays a move. It can always be pressed: one that cannot be played says why. */
export function MoveCard({
  move,
  name,
  about,
  picture,
  kind,
  advised,
  onPress,
  onWeigh,
  children,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`button who-move ${kind ? classes[kind] : ''} ${advised ? 'who-advised' : ''}`}
      aria-label={`${name}. ${about}`}
      data-move={move}
      data-once
      onClick={onPress}
      onPointerEnter={() => onWeigh?.(true)}
      onPointerLeave={() => onWeigh?.(false)}
      onFocus={() => onWeigh?.(true)}
      onBlur={() => onWeigh?.(false)}
    >
      <Art box={BOX}>
        <Flat box={BOX}>{picture}</Flat>
      </Art>
      <b>{name}</b>
      <span class="who-terms" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}
