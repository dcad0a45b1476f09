// What a child knows. It stays small however much they play, and their runs may be learned from in any order, twice over.

import * as v from 'valibot';
import { type Difficulty, difficulties, type Game } from '../../engine/game.ts';
import { tryOpenRun } from '../../engine/open.ts';
import type { SavedRun } from '../../engine/saved.ts';
import type { Step } from '../../engine/session.ts';
import { type SetOptions, settingOf } from './options.ts';
import { type Ending, isSetGame, type SetGame, type SetTypes, type Trail } from './set.ts';
import { type Skill, testableBy } from './skill.ts';

/** A skill is secure at five alone of the last six. A habit is five of the last eight that tested it. */
const LAST_PUZZLES = 6;
const LAST_TESTS = 8;
const ENOUGH = 5;

/** Which run, and where it comes among the child's runs. */
export interface RunPlace {
  id: string;
  at: number;
  /** Settles the order of runs that have the same `at`. */
  tie?: number;
}

/** One puzzle of one run, by which the child's real answer can be found. */
export interface Mark extends RunPlace {
  number: number;
}

export interface Knowledge {
  /** By skill and strength: how the last puzzles ended, the latest first. */
  stops: Record<string, (Mark & { ending: Ending })[]>;
  /** By skill and mistake: whether it was the first answer at the last puzzles that tested it, the latest first. */
  tests: Record<string, (Mark & { made: boolean })[]>;
}

export interface Standing {
  skill: string;
  difficulty: Difficulty;
  standing: 'starting' | 'not-yet' | 'secure';
}

export interface Habit {
  skill: string;
  mistake: string;
}

export const noKnowledge = (): Knowledge => ({ stops: {}, tests: {} });

export const latestMarkFirst = (a: Mark, b: Mark): number =>
  b.at - a.at || (b.tie ?? 0) - (a.tie ?? 0) || (a.id === b.id ? b.number - a.number : a.id < b.id ? 1 : -1);

function withMark<Each extends Mark>(marks: readonly Each[] = [], mark: Each, most: number): Each[] {
  const others = marks.filter(({ id, number }) => id !== mark.id || number !== mark.number);
  return [...others, mark].sort(latestMarkFirst).slice(0, most);
}

/** Takes in one move of a set. */
export function learn(
  knowledge: Knowledge,
  { trail }: SetGame,
  run: RunPlace & { difficulty: Difficulty },
  step: Step<SetTypes>,
): void {
  const [judged] = step.events;
  const { number, puzzle } = step.before;
  const skill = trail.skills.find(({ id }) => id === puzzle.skill);
  if (judged?.type !== 'judged' || !skill || skill.hunt) return;
  const { stops, tests } = knowledge;
  const { ending, tested = [], mistake } = judged;
  const mark = { id: run.id, at: run.at, tie: run.tie, number };
  const stop = `${skill.id} ${run.difficulty}`;
  stops[stop] = ending ? withMark(stops[stop], { ...mark, ending }, LAST_PUZZLES) : (stops[stop] ?? []);
  for (const id of tested.filter((each) => (skill.habits ?? skill.mistakes).includes(each))) {
    tests[`${skill.id} ${id}`] = withMark(tests[`${skill.id} ${id}`], { ...mark, made: mistake === id }, LAST_TESTS);
  }
}

const isType = (move: unknown, type: string): boolean => (move as { type?: unknown } | undefined)?.type === type;

/** Whether a set could change what is known, which it cannot once later ones have said enough of all that it asks. */
function matters({ stops, tests }: Knowledge, { trail }: SetGame, options: SetOptions, { at, run }: Dated): boolean {
  const hasRoom = (marks: readonly Mark[] | undefined, most: number): boolean => (marks?.[most - 1]?.at ?? at) <= at;
  const isAllHinted = run.moves.every((move, index) => isType(move, 'hint') || isType(run.moves[index - 1], 'hint'));
  const lacksTests = (skill: Skill): boolean =>
    testableBy(skill, settingOf(skill, options)).some(
      (id) => (skill.habits ?? skill.mistakes).includes(id) && hasRoom(tests[`${skill.id} ${id}`], LAST_TESTS),
    );
  return trail.skills
    .filter((skill) => options.skills.includes(skill.id) && !skill.hunt)
    .some(
      (skill) =>
        hasRoom(stops[`${skill.id} ${options.difficulty}`], LAST_PUZZLES) || (!isAllHinted && lacksTests(skill)),
    );
}

export interface Dated extends RunPlace {
  run: SavedRun;
}

/** Takes in these runs, replaying only the sets that matter. It passes over any that will not open. */
export function learnFrom(knowledge: Knowledge, games: readonly Game[], runs: readonly Dated[]): Knowledge {
  for (const dated of [...runs].sort((a, b) => b.at - a.at)) {
    const game = games.find(({ id }) => id === dated.run.game);
    if (!game || !isSetGame(game)) continue;
    const read = v.safeParse((game as SetGame).options, dated.run.options);
    if (!read.success || !matters(knowledge, game, read.output, dated)) continue;
    const run = { id: dated.id, at: dated.at, difficulty: read.output.difficulty };
    for (const step of tryOpenRun<SetTypes>(game, dated.run)?.steps ?? []) learn(knowledge, game, run, step);
  }
  return knowledge;
}

/** How many of the last puzzles at a stop were solved alone, and of how many. Undefined if it has not been met. */
export function evidenceAt(
  { stops }: Knowledge,
  skill: string,
  difficulty: Difficulty,
): { alone: number; of: number } | undefined {
  const marks = stops[`${skill} ${difficulty}`];
  return marks && { alone: marks.filter(({ ending }) => ending === 'alone').length, of: marks.length };
}

export function standingAt(
  knowledge: Knowledge,
  skill: string,
  difficulty: Difficulty,
): Standing['standing'] | undefined {
  const evidence = evidenceAt(knowledge, skill, difficulty);
  if (!evidence) return undefined;
  if (evidence.of < LAST_PUZZLES) return 'starting';
  return evidence.alone >= ENOUGH ? 'secure' : 'not-yet';
}

export function standingsIn(knowledge: Knowledge, trails: readonly Trail[]): Standing[] {
  return trails
    .flatMap(({ skills }) => skills)
    .flatMap(({ id: skill }) =>
      difficulties.flatMap((difficulty) => {
        const standing = standingAt(knowledge, skill, difficulty);
        return standing ? { skill, difficulty, standing } : [];
      }),
    );
}

/** The last puzzles at which a mistake was made, the latest first, and how many tested it. */
export function evidenceOf({ tests }: Knowledge, { skill, mistake }: Habit): { made: Mark[]; of: number } {
  const marks = tests[`${skill} ${mistake}`] ?? [];
  return { made: marks.filter(({ made }) => made), of: marks.length };
}

export function habitsIn(knowledge: Knowledge, trails: readonly Trail[]): Habit[] {
  return trails
    .flatMap(({ skills }) => skills)
    .flatMap(({ id: skill, mistakes }) => mistakes.map((mistake) => ({ skill, mistake })))
    .filter((habit) => evidenceOf(knowledge, habit).made.length >= ENOUGH);
}
