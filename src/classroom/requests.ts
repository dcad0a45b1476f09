import * as v from 'valibot';
import { type Difficulty, difficulties } from '../engine/game.ts';
import { isSeed, MAX_MOVES, MAX_SEED_LENGTH, type SavedRun, savedRunSchema } from '../engine/saved.ts';
import type { GameId } from '../games/rules.ts';
import { timeSchema } from '../play/record.ts';
import { type Animal, animals } from '../players/player.ts';
import { MAX_GROUPS, MAX_NAME_LENGTH, MAX_PUPILS } from './limits.ts';

/** What a pupil is asked to play. Without a seed, each run draws its own. */
export interface Task {
  game: GameId;
  /** The game's own options, such as `difficulty` and `specialCases`. */
  options: { difficulty: Difficulty } & Record<string, unknown>;
  seed: string | null;
}

/** Pupils who have a task of their own. No pupil is told its name. */
export interface Group extends Task {
  name: string;
  /** Their ids. */
  pupils: string[];
}

/** With a `game` of null, only the groups have a task, and the other pupils choose. */
export type Assignment = (Task | { game: null }) & {
  /** Another difficulty for single pupils, by their id. */
  exceptions: Record<string, Difficulty>;
  groups?: Group[];
};

export function classTaskIn(assignment: Assignment | null): Task | null {
  return assignment?.game ? { game: assignment.game, options: assignment.options, seed: assignment.seed } : null;
}

export interface NewClass {
  name: string;
}

export interface ClassChange {
  name?: string;
  /** Whether the class code lets new pupils in. */
  open?: boolean;
  paused?: boolean;
  /** Null lets pupils choose. */
  assignment?: Assignment | null;
}

export interface NewPupils {
  pupils: { name: string; schoolId?: string }[];
}

export interface PupilChange {
  name?: string;
  schoolId?: string;
  /** False readmits. */
  removed?: boolean;
}

export interface Joining {
  initials: string;
  animal?: Animal;
}

export interface Upload {
  startedAt: number;
  /** Milliseconds since the run was last played, which is true even on a device whose clock is wrong. */
  age: number;
  /** The same for each of `run.moves`. Without it, they all have `age`. */
  ages?: number[];
  chosenSeed: boolean;
  /** The pupil has left this run for another. */
  stopped: boolean;
  /** How many of the run's first moves `run.moves` leaves out, because the server has them. */
  from: number;
  run: SavedRun;
}

const TOO_LONG = `must be at most ${MAX_NAME_LENGTH} characters`;

/** One line of text that both databases can hold: no control character, and no half of a surrogate pair. */
const line = v.pipe(
  v.string(),
  // Normalising a long run of accents would take minutes.
  v.maxLength(10 * MAX_NAME_LENGTH, TOO_LONG),
  v.transform((text) =>
    text
      .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
      .trim()
      .normalize('NFC'),
  ),
  v.check((text) => [...text].length <= MAX_NAME_LENGTH, TOO_LONG),
);
const name = v.pipe(line, v.regex(/[^\s\p{Cf}]/u, 'must not be blank'));
const difficulty = v.picklist(difficulties);

const task = {
  // The server checks the game and its options against the rules, which a page does not load.
  game: v.custom<GameId>((id) => typeof id === 'string', 'must be the id of a game'),
  options: v.optional(
    v.custom<Task['options']>((options) => v.is(v.looseObject({}), options), 'must be an object'),
    {} as Task['options'],
  ),
  seed: v.nullish(v.custom<string>(isSeed, `must be a string of up to ${MAX_SEED_LENGTH} characters`), null),
};

const groupSchema = v.strictObject({
  ...task,
  name,
  pupils: v.pipe(v.array(v.pipe(v.string(), v.maxLength(100))), v.maxLength(MAX_PUPILS)),
});

const assignmentSchema = v.strictObject({
  ...task,
  game: v.nullable(task.game),
  groups: v.optional(v.pipe(v.array(groupSchema), v.maxLength(MAX_GROUPS, `a class has at most ${MAX_GROUPS} groups`))),
  exceptions: v.optional(
    v.pipe(v.record(v.pipe(v.string(), v.maxLength(100)), difficulty), v.maxEntries(MAX_PUPILS)),
    {},
  ),
});

export const newClassSchema: v.GenericSchema<unknown, NewClass> = v.strictObject({ name });

export const classChangeSchema: v.GenericSchema<unknown, ClassChange> = v.partial(
  v.strictObject({ name, open: v.boolean(), paused: v.boolean(), assignment: v.nullable(assignmentSchema) }),
);

// Strict, so that a page which sent an e-mail address or a mark would fail at once.
export const newPupilsSchema: v.GenericSchema<unknown, NewPupils> = v.strictObject({
  pupils: v.array(v.strictObject({ name, schoolId: v.optional(line) })),
});

export const pupilChangeSchema: v.GenericSchema<unknown, PupilChange> = v.partial(
  v.strictObject({ name, schoolId: line, removed: v.boolean() }),
);

export const joiningSchema: v.GenericSchema<unknown, Joining> = v.strictObject({
  initials: line,
  animal: v.optional(v.picklist(animals)),
});

const milliseconds = v.pipe(timeSchema, v.transform(Math.floor));

// Any other field, such as a score, is dropped: the server works out the result.
export const uploadSchema: v.GenericSchema<unknown, Upload> = v.pipe(
  v.object({
    startedAt: milliseconds,
    age: v.optional(milliseconds, 0),
    ages: v.optional(v.array(milliseconds)),
    chosenSeed: v.optional(v.boolean(), false),
    stopped: v.optional(v.boolean(), false),
    from: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_MOVES)), 0),
    run: savedRunSchema,
  }),
  v.check(({ ages, run }) => !ages || ages.length === run.moves.length, '"ages" must have one age for each move'),
);
