// The wall: a class's first answers to each question, with nothing that says whose they are.
import { type Difficulty, isCoaching } from '../engine/game.ts';
import type { Session, Step } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import { drawsAfter } from '../play/puzzles/given.ts';
import { isSetGame, type SetTypes } from '../play/puzzles/set.ts';

/** Real draws at a puzzle of chance. */
export interface Draws {
  wins: number;
  outOf: number;
}

/** One pupil's first answer to one question. */
export interface FirstAnswer {
  /** The same for everyone who was asked the same. */
  question: string;
  game: GameId;
  difficulty: Difficulty;
  /** Its place in the set, or the round. */
  number: number;
  answer: string;
  step: Step;
  draws?: Draws;
}

/** Answers that say the same. */
export interface Heap {
  answer: string;
  count: number;
  /** Null for a right answer. */
  mistake: string | null;
  /** One for each different move among them. */
  steps: Step[];
}

export interface WallQuestion extends Pick<FirstAnswer, 'question' | 'game' | 'difficulty' | 'number' | 'draws'> {
  answered: number;
  /** The biggest first. */
  heaps: Heap[];
}

/** `luck` is the run's own, which is its id. */
export function firstAnswersIn({ game, options, steps }: Session, luck: string): FirstAnswer[] {
  const firsts = new Map<number, FirstAnswer>();
  for (const step of steps) {
    const told = game.question?.(step);
    if (!told || firsts.has(told.number)) continue;
    const { number, asked, answer } = told;
    const drawn = isSetGame(game) ? drawsAfter(game.trail, (step as Step<SetTypes>).before, luck) : undefined;
    const draws = drawn && { wins: drawn.filter(Boolean).length, outOf: drawn.length };
    const question = JSON.stringify([game.id, asked]);
    firsts.set(number, {
      question,
      game: game.id as GameId,
      difficulty: options.difficulty,
      number,
      answer,
      step,
      draws,
    });
  }
  return [...firsts.values()];
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const moveOf = ({ step }: FirstAnswer): string => JSON.stringify(step.move);
const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

function heapOf(same: [FirstAnswer, ...FirstAnswer[]]): Heap {
  const [{ answer, step }] = same;
  // Not in the pupils' order, which would tell whose each one is.
  const different = grouped(same, moveOf)
    .map(([first]) => first)
    .sort((a, b) => inOrder(moveOf(a), moveOf(b)));
  return {
    answer,
    count: same.length,
    mistake: step.events.find(isCoaching)?.mistake ?? null,
    steps: different.map((each) => each.step),
  };
}

/** Takes each pupil's first answers, oldest first. One who met a question twice is counted for the first time. */
export function wallOf(pupils: readonly (readonly FirstAnswer[])[]): WallQuestion[] {
  const byQuestion = ({ question }: FirstAnswer): string => question;
  const firsts = pupils.flatMap((answers) => grouped(answers, byQuestion).map(([first]) => first));
  return grouped(firsts, byQuestion)
    .map((answers): WallQuestion => {
      const [{ question, game, difficulty, number, draws }] = answers;
      const total = (part: keyof Draws): number => answers.reduce((sum, each) => sum + (each.draws?.[part] ?? 0), 0);
      const heaps = grouped(answers, ({ answer }) => answer)
        .map(heapOf)
        .sort((a, b) => b.count - a.count || inOrder(a.answer, b.answer));
      return {
        question,
        game,
        difficulty,
        number,
        answered: answers.length,
        heaps,
        draws: draws && { wins: total('wins'), outOf: total('outOf') },
      };
    })
    .sort((a, b) => a.number - b.number || b.answered - a.answered);
}
