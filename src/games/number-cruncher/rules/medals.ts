export type Medal = 'first-level' | 'hundred' | 'thousand' | 'ten-thousand';

export const medals: readonly Medal[] = ['first-level', 'hundred', 'thousand', 'ten-thousand'];

/** The range that each medal is for. Any range wins the first. */
export const MEDAL_MAX: Record<Medal, number | undefined> = {
  'first-level': undefined,
  hundred: 100,
  thousand: 1000,
  'ten-thousand': 10_000,
};

/** The medals for having completed these levels, each given by its `max`. */
export function medalsFor(levelsCompleted: readonly number[]): Medal[] {
  return medals.filter((medal) => levelsCompleted.some((max) => max === (MEDAL_MAX[medal] ?? max)));
}
