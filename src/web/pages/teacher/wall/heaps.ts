import type { Task } from '../../../../classroom/requests.ts';
import type { Heap, WallQuestion } from '../../../../classroom/wall.ts';
import type { Step } from '../../../../engine/session.ts';
import type { Teller, WallTelling } from '../../../ui/screens.ts';

/** How much of an answer is shown: itself, then its marks, then the verdict. */
export type Stage = 0 | 1 | 2;
export const [MARKS, VERDICT] = [1, 2] as const;
export const stageAfter = (stage: Stage): Stage => ((stage + 1) % 3) as Stage;

/** One picture on the wall. */
export interface WallPicture extends WallTelling {
  key: string;
  heap: Heap;
}

/** The same for moves that differ only in the order of their points. */
function lookOf({ move }: Step): string {
  const sorted = (list: unknown[]): string[] => list.map((item) => JSON.stringify(item)).sort();
  return JSON.stringify(move, (_, value) => (Array.isArray(value) ? sorted(value) : value));
}

/** Each heap's different pictures. A heap that this page cannot draw is left out. */
export function picturesOf({ heaps }: WallQuestion, tell: Teller | undefined): [WallPicture, ...WallPicture[]][] {
  return heaps.flatMap((heap) => {
    const different = new Map(heap.steps.map((step) => [lookOf(step), step]));
    const [first, ...rest] = [...different].flatMap(([look, step]) => {
      const telling = tell?.(step)?.onWall;
      return telling ? { ...telling, key: `${heap.answer} ${look}`, heap } : [];
    });
    return first ? [[first, ...rest]] : [];
  });
}

/** Gives items in the order in which they were first seen, so that nothing moves while she points at it. */
export function inSteadyOrder<Item>(seen: string[], items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  seen.push(...items.map(keyOf).filter((key) => !seen.includes(key)));
  return [...items].sort((a, b) => seen.indexOf(keyOf(a)) - seen.indexOf(keyOf(b)));
}

const skillOf = ({ heaps }: WallQuestion): string | undefined =>
  (heaps[0]?.steps[0]?.before as { puzzle?: { skill: string } } | undefined)?.puzzle?.skill;

function isOf(task: Task | null | undefined, question: WallQuestion): boolean {
  if (task?.game !== question.game || task.options.difficulty !== question.difficulty) return false;
  const { skills } = task.options as { skills?: (string | undefined)[] };
  return skills?.includes(skillOf(question)) ?? true;
}

/** Where the wall opens. A lesson may have had another task before this one. */
export function firstQuestion(questions: readonly WallQuestion[], task?: Task | null): WallQuestion | undefined {
  return questions.find((question) => isOf(task, question)) ?? questions[0];
}

/** The question with this number that the same pupils most likely had, so that she can follow a group through its set. */
export function questionAlong(
  questions: readonly WallQuestion[],
  from: WallQuestion,
  number: number,
  task?: Task | null,
): WallQuestion | undefined {
  const isAlike = (each: WallQuestion): boolean =>
    each.game === from.game && each.difficulty === from.difficulty && isOf(task, each) === isOf(task, from);
  const alikeAt = (place: number) => questions.filter((each) => each.number === place && isAlike(each));
  const alike = alikeAt(number);
  // Pupils are at different places, so the biggest version goes with the biggest, whatever their counts.
  return alike[alikeAt(from.number).indexOf(from)] ?? alike.at(-1) ?? questions.find((each) => each.number === number);
}
