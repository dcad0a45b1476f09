import { useState } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import type { Point } from '../../rules/board.ts';
import { sounds } from '../sounds.ts';
import type { BoardWords } from '../words.ts';
import { drop, type Outcome, type Perch, press, seated, type Troop } from './placement.ts';
import { type Drag, useDrag } from './useDrag.ts';

const MOST_UNDOS = 100;

export interface Hands {
  monkeys: readonly Perch[];
  troop: Troop;
  drag: Drag;
  /** The waiting monkey that was tapped, and goes next. */
  chosen: number | undefined;
  /** The monkey that was just sent by a tap, and leaps from its branch. */
  leaping: number | undefined;
  /** Why the last press did nothing. */
  note: string | undefined;
  canUndo: boolean;
  canClear: boolean;
  choose(seat: number): void;
  pressTree(tree: Point): void;
  undo(): void;
  clear(): void;
  /** Shows and says why a press did nothing. */
  refuse(why: string): void;
  hush(): void;
  /** Starts afresh, with nothing to undo. */
  reset(monkeys: readonly Perch[]): void;
}

interface State {
  monkeys: readonly Perch[];
  past: readonly (readonly Perch[])[];
  chosen?: number;
  leaping?: number;
  note?: string;
}

/** All that a child's hands can do to the monkeys. `onChange` may add a sentence to what is announced. */
export function useHands(
  troop: Troop,
  words: BoardWords,
  first: () => readonly Point[],
  onChange: (monkeys: readonly Perch[]) => string | undefined,
): Hands {
  const [state, setState] = useState<State>(() => ({ monkeys: seated(first(), troop), past: [] }));
  const { monkeys, past, chosen, leaping, note } = state;
  const drag = useDrag((seat, tree) => apply(drop(monkeys, troop, seat, tree), false), troop.size);
  const canClear = monkeys.length > troop.pinned.length;

  function change(next: Omit<State, 'past'> & Partial<State>, said: string): void {
    setState({ past: [...past, monkeys].slice(-MOST_UNDOS), ...next });
    playSound(next.monkeys.length < monkeys.length ? sounds.leave : sounds.land);
    announce(said, words.placedCount(next.monkeys.length), onChange(next.monkeys));
  }

  function refuse(why: string): void {
    setState((now) => ({ ...now, note: why }));
    playSound(sounds.no);
    announce(why);
  }

  function apply(outcome: Outcome, byTap: boolean): void {
    if ('monkeys' in outcome) {
      const sent = byTap && outcome.type === 'placed' ? outcome.monkeys.at(-1)?.seat : undefined;
      change({ monkeys: outcome.monkeys, leaping: sent }, words.changes[outcome.type](outcome.tree));
    } else if (outcome.type !== 'unchanged') refuse(words.cannot[outcome.type]);
  }

  return {
    monkeys,
    troop,
    drag,
    chosen,
    leaping,
    note,
    canUndo: past.length > 0,
    canClear,
    refuse,
    hush: () => setState({ monkeys, past }),
    choose(seat) {
      setState({ ...state, chosen: seat, note: words.nowATree });
      playSound(sounds.lift);
    },
    pressTree: (tree) => apply(press(monkeys, troop, tree, chosen), true),
    undo() {
      const earlier = past.at(-1);
      if (!drag.cancel() && earlier) change({ monkeys: earlier, past: past.slice(0, -1) }, words.undone);
    },
    clear() {
      drag.cancel();
      if (canClear) change({ monkeys: seated([], troop) }, words.cleared);
    },
    reset: (fresh) => setState({ monkeys: fresh, past: [] }),
  };
}
