// What the server answers. Times are milliseconds since 1970, by the server's clock.
import type { Difficulty } from '../engine/game.ts';
import type { Step } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import type { RunRecord } from '../play/record.ts';
import type { Animal } from '../players/player.ts';
import type { Assignment, Task } from './requests.ts';

export type ProblemCode =
  | 'bad-request'
  | 'unknown-secret'
  | 'not-allowed'
  | 'removed'
  | 'class-locked'
  | 'not-found'
  | 'class-full'
  | 'missing-moves'
  | 'too-large'
  | 'bad-run'
  | 'too-many-tries'
  | 'unavailable';

/** The body of every refusal. Pages word `error`; `message` is English, for whoever runs the server. */
export interface Problem {
  error: ProblemCode;
  message: string;
}

export interface ClassEntry {
  id: string;
  name: string;
  createdAt: number;
}

export interface ListedClass extends ClassEntry {
  /** When it was last used, if that was long ago: 13 months, or as many as the server keeps classes for. */
  unusedSince: number | null;
  /** On how many more days the server must run before it deletes the class. Null unless that has been announced. */
  daysLeft: number | null;
}

export interface SchoolView {
  /** What cards and QR codes point at, ending in a slash. */
  address: string;
  classes: ListedClass[];
}

/** The teacher's key is given once: the server keeps only its hash. */
export interface TeacherLink extends ClassEntry {
  teacherKey: string;
}

export interface PupilEntry {
  id: string;
  name: string;
  /** Empty if there is none. */
  schoolId: string;
  animal: Animal;
}

/** Where a pupil is in the run that they played last. */
export interface Place extends Pick<RunRecord, 'status' | 'levels'> {
  game: GameId;
  moves: number;
  at: number;
  /** In a set that has a move: the skill of the puzzle that they are at, and how many are `done`, or found in a hunt. */
  set?: { skill: string; done: number; of: number };
}

/** One cell of the teacher's grid. */
export interface PupilCell extends PupilEntry {
  card: string;
  removed: boolean;
  /** Whether a device has ever signed in with this card. */
  joined: boolean;
  /** Whether they have used nine tenths of what the server stores for a pupil. */
  nearlyFull: boolean;
  /** Null until they start a game or move in this lesson, as the report has no games for them until then. */
  place: Place | null;
  latestMistake: { game: GameId; mistake: string } | null;
  mistakesInARow: number;
  stuck: boolean;
}

export interface ClassView extends ClassEntry {
  code: string;
  open: boolean;
  paused: boolean;
  assignment: Assignment | null;
  /** When its deletion is announced, if nobody uses it. Null if the server keeps classes for ever. */
  expiresAt: number | null;
  /** In the order in which they were added. */
  pupils: PupilCell[];
  server: {
    address: SchoolView['address'];
    /** When another device last reached the server at that address, to the minute. */
    reachedAt: number | null;
    now: number;
  };
}

/** A move that showed a pupil's thinking, with the views before and after it. */
export interface Attempt {
  pupil: string;
  game: GameId;
  difficulty: Difficulty;
  mistake: string | null;
  at: number;
  step: Step;
}

/** One pupil's work in one game. */
export interface GameWork {
  runs: number;
  /** Moves that showed their thinking. */
  attempts: number;
  /** How often they made each mistake, by its id. */
  mistakes: Record<string, number>;
  /** The mean of the rules' measure of reasoning, from 0 to 1. Null if no move measured it. */
  skill: number | null;
  /** How many moves `skill` rests on. The move after a hint is not one. */
  measured: number;
  hints: number;
  /** The most levels completed in one run. */
  levels: number;
}

export interface CommonMistake {
  game: GameId;
  mistake: string;
  count: number;
  /** Who made it, most often first. */
  pupils: { id: string; count: number }[];
  example: Attempt;
}

export type Period = 'lesson' | 'all';

/** One of a class's lessons, with the last task that was set in it. */
export interface LessonEntry {
  /** From 1. */
  number: number;
  startedAt: number;
  task: Assignment | null;
  /** How many pupils played in it. */
  played: number;
}

/** Leaves out removed pupils. */
export interface Report {
  since: number;
  /** At most three, the commonest first. */
  mistakes: CommonMistake[];
  /** A pupil who has not played has no games. */
  pupils: (PupilEntry & { games: Partial<Record<GameId, GameWork>> })[];
}

export interface ClassExport extends ClassEntry {
  format: 1;
  assignment: Assignment | null;
  /** The last is under way. Each has the last task that was set in it. */
  lessons: { startedAt: number; task: Assignment | null }[];
  pupils: (PupilEntry & { removed: boolean; runs: RunRecord[] })[];
}

export interface PupilView {
  holder: 'card';
  id: string;
  name: string;
  animal: Animal;
  card: string;
  className: string;
  paused: boolean;
  /** With this pupil's own difficulty. */
  task: Task | null;
  /** Goes up by one with each upload that changes a run. In a receipt, it is from before that upload. */
  revision: number;
}

/** Whose a typed code is. */
export type CodeView = PupilView | { holder: 'class-code'; className: string };

/** Enough of a stored run for a device to tell whether to fetch it. */
export interface RunSummary extends Pick<RunRecord, 'id' | 'status' | 'startedAt'> {
  game: GameId;
  moves: number;
}

export interface Receipt {
  /** Where to send this run from now on: a new id if another device has played the run on differently. */
  id: string;
  /** How many of this device's moves are safe: the next upload's `from`. */
  from: number;
  /** So that a pupil who is moving need not ask. */
  pupil: PupilView;
}
