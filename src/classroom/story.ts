// A pupil's page: what they know of each skill, with their real first and latest answers.
import type { Difficulty } from '../engine/game.ts';
import type { Session, Step } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import {
  evidenceOf,
  type Knowledge,
  latestMarkFirst,
  learn,
  type Mark,
  noKnowledge,
  type RunPlace,
} from '../play/puzzles/knowledge.ts';
import { isSetGame, type SetGame, type SetTypes, skillIn, type Trail } from '../play/puzzles/set.ts';
import { type AnsweredPuzzle, type PupilSkills, type PupilStory, skillsOf } from './skills.ts';

const FIRST_PUZZLES = 6;

/** What is known of one skill, and the first puzzles ever met of it, the earliest first. */
interface SkillHistory extends Knowledge {
  first: Mark[];
}

/** By skill. */
export type Histories = Record<string, SkillHistory>;

export interface Answering {
  game: SetGame;
  run: RunPlace & { difficulty: Difficulty };
  step: Step<SetTypes>;
}

const isSame = (a: Mark, b: Mark): boolean => a.id === b.id && a.number === b.number;

/** Those of these steps that answer a measured puzzle. */
export function answeringsIn({ game, options }: Session, run: RunPlace, steps: readonly Step[]): Answering[] {
  if (!isSetGame(game)) return [];
  return (steps as Step<SetTypes>[])
    .filter(({ move, before }) => move.type === 'answer' && !skillIn(game.trail, before.puzzle.skill).hunt)
    .map((step) => ({ game, run: { ...run, difficulty: options.difficulty }, step }));
}

/** Adds an answer to its skill's history. Answers may come in any order. */
export function addTo(histories: Histories, { game, run, step }: Answering): void {
  const { number, puzzle } = step.before;
  histories[puzzle.skill] ??= { ...noKnowledge(), first: [] };
  const history = histories[puzzle.skill] as SkillHistory;
  learn(history, game, run, step);
  const mark = { id: run.id, at: run.at, tie: run.tie, number };
  const others = history.first.filter((each) => !isSame(each, mark));
  history.first = [...others, mark].sort(latestMarkFirst).reverse().slice(0, FIRST_PUZZLES);
}

export function skillsIn(id: string, histories: Histories, trails: readonly Trail[]): PupilSkills {
  const all = Object.values(histories);
  const joined = (part: keyof Knowledge) => Object.assign({}, ...all.map((history) => history[part]));
  return skillsOf(id, { stops: joined('stops'), tests: joined('tests') }, trails);
}

/** The puzzles that a skill's standings and habits rest on. */
function latestOf(history: SkillHistory, skill: string, { habits }: PupilSkills): Mark[] {
  const made = habits.filter((habit) => habit.skill === skill).flatMap((habit) => evidenceOf(history, habit).made);
  const marks = [...Object.values(history.stops).flat(), ...made].sort(latestMarkFirst);
  return marks.filter((mark, index) => index === 0 || !isSame(mark, marks[index - 1] as Mark));
}

/** `open` gives the sessions of the runs with these ids. */
export async function storyOf(
  id: string,
  histories: Histories,
  trails: readonly Trail[],
  open: (runs: string[]) => Promise<Map<string, Session>>,
): Promise<PupilStory> {
  const known = skillsIn(id, histories, trails);
  const met = trails
    .flatMap(({ skills }) => skills)
    .flatMap(({ id: skill }) => {
      const history = histories[skill];
      return history ? { skill, first: history.first, latest: latestOf(history, skill, known) } : [];
    });
  const sessions = await open([
    ...new Set(met.flatMap(({ first, latest }) => [...first, ...latest]).map((mark) => mark.id)),
  ]);
  const answered = ({ id, at, number }: Mark): AnsweredPuzzle[] => {
    const session = sessions.get(id);
    if (!session) return [];
    const steps = session.steps.filter(
      ({ move, before }) => move.type === 'answer' && (before as SetTypes['view']).number === number,
    );
    return [{ game: session.game.id as GameId, difficulty: session.options.difficulty, at, steps }];
  };
  return {
    ...known,
    skills: met.map(({ skill, first, latest }) => ({
      skill,
      first: first.flatMap(answered),
      latest: latest.flatMap(answered),
    })),
  };
}

/** The same from whole sets, such as those handed in, oldest first. They have no dates. */
export function storyFrom(id: string, sessions: readonly Session[], trails: readonly Trail[]): Promise<PupilStory> {
  const histories: Histories = {};
  for (const [tie, session] of sessions.entries()) {
    for (const answering of answeringsIn(session, { id: String(tie), at: 0, tie }, session.steps))
      addTo(histories, answering);
  }
  return storyOf(
    id,
    histories,
    trails,
    async () => new Map(sessions.map((session, index) => [String(index), session])),
  );
}
