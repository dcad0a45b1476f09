// A set of puzzles as an ordinary game.
import * as v from 'valibot';
import type { Change, Coaching, Game, Refusal } from '../../engine/game.ts';
import { streamsOf } from '../../engine/random.ts';
import { compose, type SetPuzzle } from './compose.ts';
import { optionsSchemaFor, type SetOptions } from './options.ts';
import { type AnyAnswer, type AnyPuzzle, keyOf, type OTHER, type Skill, verdictOn } from './skill.ts';

/** `alone` is at the first try with no hint. `helped` is at the second, or after a hint. */
export type Ending = 'alone' | 'helped' | 'missed';

const POINTS: Record<Ending, number> = { alone: 100, helped: 50, missed: 0 };
const TRIES = 2;
const MOST_MISSES_IN_A_HUNT = 1000;

export interface Judged<Mistake extends string = string> {
  type: 'judged';
  correct: boolean;
  mistake?: Mistake;
  /** Present when the puzzle is over. */
  ending?: Ending;
  /** The mistakes that the puzzle tests. Present on a first answer that had no hint. */
  tested?: Mistake[];
}

interface State {
  puzzles: readonly SetPuzzle[];
  endings: readonly Ending[];
  /** The keys of the wrong answers to this puzzle. */
  wrong: readonly string[];
  hinted: boolean;
  /** What a hunt has found, and how many it needs. */
  found: number;
  total: number | undefined;
}

export interface SetTypes<
  Id extends string = string,
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Answer extends AnyAnswer = AnyAnswer,
  Mistake extends string = string,
> {
  id: Id;
  options: SetOptions<Puzzle['skill'], Mistake>;
  move: { type: 'answer'; answer: Answer } | { type: 'hint' };
  state: State;
  view: { number: number; count: number; puzzle: Puzzle; tries: number; score: number; endings: Ending[] };
  event:
    | Judged<Mistake | typeof OTHER>
    | Coaching<Mistake | typeof OTHER>
    | { type: 'hint'; move: { type: 'answer'; answer: Answer } };
  reason: 'wrong-form' | 'same-answer' | 'too-many-tries';
  mistake: Mistake | typeof OTHER;
  result: { outcome: 'won' } & Record<Ending, number>;
}

/** The types of a world's sets, from the list of its skills. */
export type TypesOf<Id extends string, Skills extends readonly Skill[]> = SetTypes<
  Id,
  ReturnType<Skills[number]['make']>,
  ReturnType<Skills[number]['solve']>,
  Skills[number]['mistakes'][number]
>;

/** A world's skills, in the order met, and the practice that helps with each mistake of each of its games. */
export interface Trail {
  skills: readonly Skill[];
  helps: Record<string, Record<string, Pick<SetOptions, 'skills' | 'focus' | 'shapes'>>>;
}

export type SetGame<T extends SetTypes = SetTypes> = Game<T> & { trail: Trail };

export const isSetGame = (game: Game): game is Game & SetGame => 'trail' in game;

export const skillIn = ({ skills }: Trail, id: string): Skill => skills.find((skill) => skill.id === id) as Skill;

// Adding 0 turns -0 into 0.
const number = v.pipe(
  v.number(),
  v.finite(),
  v.transform((value) => value + 0),
);
const answerSchema = v.union([
  number,
  v.pipe(v.string(), v.maxLength(20)),
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= 30),
    v.union([v.array(number), v.array(v.object({ x: number, y: number }))]),
  ),
]);

const placeOf = ({ puzzles, endings }: State): number => Math.min(endings.length, puzzles.length - 1);
const countOf = ({ endings }: State, ending: Ending): number => endings.filter((each) => each === ending).length;

function answered(
  trail: Trail,
  state: State,
  answer: AnyAnswer,
  followsHint: boolean,
): Change<SetTypes> | Refusal<SetTypes['reason']> {
  const { puzzle, tested } = state.puzzles[placeOf(state)] as SetPuzzle;
  const skill = skillIn(trail, puzzle.skill);
  if (!skill.isAnswer(puzzle, answer)) return { reason: 'wrong-form' };
  const key = keyOf(skill, answer);
  if (state.wrong.includes(key)) return { reason: 'same-answer' };
  const verdict = verdictOn(skill, puzzle, answer);
  const correct = verdict === 'correct';
  const next = { ...state, hinted: state.hinted || followsHint, wrong: correct ? state.wrong : [...state.wrong, key] };
  const isFirst = state.wrong.length === 0 && !next.hinted;
  const judged: Judged = { type: 'judged', correct };
  const coaching: Coaching = { type: 'coaching' };

  if (skill.hunt) {
    if (next.wrong.length > MOST_MISSES_IN_A_HUNT) return { reason: 'too-many-tries' };
    if (correct)
      Object.assign(next, { found: next.found + 1, puzzles: [{ puzzle: skill.hunt.add(puzzle, answer), tested }] });
    if (next.found === next.total) judged.ending = next.hinted ? 'helped' : 'alone';
  } else {
    if (!correct) judged.mistake = coaching.mistake = verdict;
    if (isFirst) [judged.tested, coaching.skill] = [tested, Number(correct)];
    if (correct) judged.ending = isFirst ? 'alone' : 'helped';
    else if (next.wrong.length === TRIES) judged.ending = 'missed';
  }
  const endings = judged.ending ? [...state.endings, judged.ending] : state.endings;
  const goesOn = judged.ending && endings.length < state.puzzles.length;
  return { state: { ...next, endings, ...(goesOn && { wrong: [], hinted: false }) }, events: [judged, coaching] };
}

export function setGame<T extends SetTypes>(id: T['id'], trail: Trail): SetGame<T> {
  const game: SetGame = {
    id,
    rules: 1,
    trail,
    options: optionsSchemaFor(trail.skills),
    move: v.variant('type', [
      v.object({ type: v.literal('answer'), answer: answerSchema }),
      v.object({ type: v.literal('hint') }),
    ]),
    start(options, streams) {
      const skills = trail.skills.filter((skill) => options.skills.includes(skill.id));
      const total = skills[0]?.hunt?.total(options.difficulty);
      return {
        puzzles: compose(skills, options, streams('puzzles')),
        endings: [],
        wrong: [],
        hinted: false,
        found: 0,
        total,
      };
    },
    play: (state, { answer }, _, followsHint) => answered(trail, state, answer, followsHint),
    hint: (state) => () => {
      const { puzzle } = state.puzzles[placeOf(state)] as SetPuzzle;
      return { type: 'hint', move: { type: 'answer', answer: skillIn(trail, puzzle.skill).solve(puzzle) } };
    },
    view: (state) => ({
      number: placeOf(state) + 1,
      count: state.puzzles.length,
      puzzle: (state.puzzles[placeOf(state)] as SetPuzzle).puzzle,
      tries: state.total ? 0 : state.wrong.length,
      score: state.endings.reduce((sum, ending) => sum + POINTS[ending], 0),
      endings: [...state.endings],
    }),
    result(state) {
      if (state.endings.length < state.puzzles.length) return undefined;
      return {
        outcome: 'won',
        alone: countOf(state, 'alone'),
        helped: countOf(state, 'helped'),
        missed: countOf(state, 'missed'),
      };
    },
    question({ move, before: { number, puzzle } }) {
      const skill = skillIn(trail, puzzle.skill);
      return move.type === 'answer' && !skill.hunt
        ? { number, asked: puzzle, answer: keyOf(skill, move.answer) }
        : undefined;
    },
    // What a stop's stars are given for, so that a map needs no replay.
    levels: (state) => (state.total ? state.found : countOf(state, 'alone')),
  };
  // The skills that gave the types are the ones in the trail.
  return game as unknown as SetGame<T>;
}

/** Every puzzle of a set, for a worksheet or the projector. */
export function puzzlesOf(game: SetGame, seed: string, options: SetOptions): AnyPuzzle[] {
  return game.start(options, streamsOf(seed)).puzzles.map(({ puzzle }) => puzzle);
}
