import type { ComponentChildren, JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { Art } from '../art/shapes.tsx';

interface Props {
  move: string;
  name: string;
  /** What it would do, for a screen reader. */
  about: string;
  /** Centered on 0, 0, within 120 by 76. */
  picture: JSX.Element;
  kind?: 'primary' | 'power-up';
  /** For a card that is switched on and off. */
  pressed?: boolean;
  /** Marks the move that a hint has named. */
  advised?: boolean;
  onPress(): void;
  /** Reports whether the pointer or the focus is on it. */
  onWeigh?(weighing: boolean): void;
  children: ComponentChildren;
}

const BOX = '-60 -38 120 76';

/** A button that plays a move. One that still needs a house says so when it is pressed. */
export function MoveCard(props: Props): JSX.Element {
  const { move, name, about, picture, kind, advised, onPress, onWeigh, children, pressed } = props;
  return (
    <button
      type="button"
      class={`button who-move ${kind ?? ''} ${advised ? 'who-advised' : ''}`}
      aria-label={`${name}. ${about}`}
      aria-pressed={pressed}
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
