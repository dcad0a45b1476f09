import type { Random } from '../../../../engine/random.ts';
import { type Point, trees, without } from '../board.ts';
import type { HintStep } from '../hint-steps.ts';

/** Reads `'0,0 4,0 2,3'`. */
export function at(text: string): Point[] {
  return Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

/** The pinned monkeys and enough others to make `count`. A small `span` crowds them into lines. */
export function scatter(random: Random, count: number, pinned: readonly Point[] = [], span: number = 10): Point[] {
  const free = without(trees, pinned).filter(({ x, y }) => Math.max(x, y) <= span);
  return [...pinned, ...random.shuffle(free)].slice(0, Math.max(count, pinned.length));
}

/** How many monkeys must be moved, added or removed. */
export function changesBetween(a: readonly Point[], b: readonly Point[]): number {
  return Math.max(without(a, b).length, without(b, a).length);
}

/** The placement after doing what the last of a hint's steps says. */
export function obey(monkeys: readonly Point[], steps: readonly HintStep[]): Point[] {
  const step = steps.at(-1) ?? { type: 'ready' };
  return [...without(monkeys, 'from' in step ? [step.from] : []), ...('to' in step ? [step.to] : [])];
}
