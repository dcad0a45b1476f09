import type { GameTypes } from './game.ts';
import type { SavedRun } from './saved.ts';
import type { Played, Result, Session } from './session.ts';

/** A game in play, as the library's callers hold it. */
export interface Run<T extends GameTypes> {
  /** What the player may see. */
  readonly view: T['view'];
  /** Undefined until the game ends. */
  readonly result: Result<T> | undefined;
  /** Never throws. A refused move changes nothing and is not recorded. */
  play(move: T['move'] | { type: 'hint' }): Played<T>;
  /** The saved run, which `replayRun` takes. `JSON.stringify(run)` calls this. */
  toJSON(): SavedRun<T['id'], T['options'], T['move']>;
}

/** A deep copy of plain data. On a small view, `structuredClone` costs more than the move did. */
function copy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  // No list mixes numbers with objects, and slicing 1,000 numbers is ten times as fast as mapping them.
  if (Array.isArray(data)) return (typeof data[0] === 'number' ? data.slice() : data.map(copy)) as Data;
  const fields = {} as typeof data;
  for (const key in data) {
    const field = data[key];
    fields[key] = typeof field === 'object' ? copy(field) : field;
  }
  return fields;
}

/** Wraps a session so that nothing a caller holds can change it. */
export function runOf<T extends GameTypes>(session: Session<T>): Run<T> {
  return {
    get view() {
      return copy(session.view);
    },
    get result() {
      return copy(session.result);
    },
    play(move) {
      // No caller sees the steps, and keeping each one's views and events costs a fast bot a third of its speed.
      // The last one stays, since it tells whether this move follows a hint.
      if (session.steps.length > 1) session.steps.splice(0, session.steps.length - 1);
      return copy(session.play(move));
    },
    toJSON: () => copy(session.toJSON()),
  };
}
