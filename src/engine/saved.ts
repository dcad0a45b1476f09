import * as v from 'valibot';
import { type Difficulty, difficulties } from './game.ts';

export const RUN_FORMAT: number = 1;
export const MAX_MOVES: number = 20_000;
export const MAX_SEED_LENGTH: number = 200;

/** All that a run is. Everything else is derived by replaying it. */
export interface SavedRun<Id extends string = string, Options = { difficulty: Difficulty }, Move = unknown> {
  format: number;
  game: Id;
  rules: number;
  seed: string;
  options: Options;
  moves: Move[];
}

export function isSeed(value: unknown): value is string {
  // A character outside the basic plane takes two code units, and still counts as one.
  return typeof value === 'string' && value.length <= 2 * MAX_SEED_LENGTH && [...value].length <= MAX_SEED_LENGTH;
}

const version = v.pipe(v.number(), v.integer(), v.minValue(1));

const fields = {
  format: v.pipe(
    version,
    v.maxValue(RUN_FORMAT, (issue) => `format ${issue.received} is from a newer version of Recess Arcade`),
  ),
  game: v.string(),
  rules: version,
  seed: v.custom<string>(isSeed, `must be a string of up to ${MAX_SEED_LENGTH} characters`),
  moves: v.pipe(
    v.custom<unknown[]>(Array.isArray, 'must be a list'),
    v.maxLength(MAX_MOVES, 'a run holds at most 20,000 moves'),
  ),
};

/** A run whose options its game will check and fill in. */
export const replayableSchema: v.GenericSchema<unknown, SavedRun<string, unknown>> = v.object({
  ...fields,
  options: v.unknown(),
});

/** A run as we write it, whose difficulty can be read without its game. */
export const savedRunSchema: v.GenericSchema<unknown, SavedRun> = v.object({
  ...fields,
  options: v.looseObject({ difficulty: v.picklist(difficulties) }),
});

/** Whether two pieces of JSON say the same. Schemas and editors reorder keys, so their text may differ. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = [...Object.keys(a), ...Object.keys(b).filter((key) => !(key in a))];
  return keys.every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Whether `later` is `earlier` played on by no moves or more. */
export function extendsRun(later: SavedRun, earlier: SavedRun): boolean {
  const opening = (run: SavedRun): unknown[] => [run.game, run.rules, run.seed, run.options];
  return (
    isSame(opening(later), opening(earlier)) && earlier.moves.every((move, index) => isSame(later.moves[index], move))
  );
}
