// Reads a child's real answers, to say how they began and how they do now.
import type { AnsweredPuzzle, PupilSkills, SkillStory } from '../../../../classroom/skills.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import type { Step } from '../../../../engine/session.ts';
import { type Given, givenIn } from '../../../../play/puzzles/given.ts';
import type { Standing } from '../../../../play/puzzles/knowledge.ts';
import { USUAL_COUNT } from '../../../../play/puzzles/options.ts';
import type { SetTypes } from '../../../../play/puzzles/set.ts';

export type Cell = Standing & { count: number; of: number };

/** A pupil's standing at each strength of a skill that they have met, the easiest first. */
export function cellsOf({ standings, evidence }: PupilSkills, skill: string): Cell[] {
  return standings
    .map((standing, index) => ({ ...standing, count: 0, of: 0, ...evidence.standings[index] }))
    .filter((cell) => cell.skill === skill);
}

/** The hardest that says something: one look at a harder stop does not hide what is known. */
export function mainCell(cells: readonly Cell[]): Cell | undefined {
  return cells.filter(({ standing }) => standing !== 'starting').at(-1) ?? cells.at(-1);
}

export const givenAt = ({ steps }: AnsweredPuzzle): Given[] =>
  steps.flatMap((step) => givenIn(step as unknown as Step<SetTypes>) ?? []);

/** Some puzzles, the earliest first, and how many were solved alone. */
export interface Spell {
  puzzles: AnsweredPuzzle[];
  alone: number;
  strengths: Difficulty[];
}

function spellOf(puzzles: AnsweredPuzzle[]): Spell {
  return {
    puzzles,
    alone: puzzles.filter((puzzle) => givenAt(puzzle)[0]?.ending === 'alone').length,
    strengths: difficulties.filter((strength) => puzzles.some(({ difficulty }) => difficulty === strength)),
  };
}

export interface Change {
  first: Spell;
  /** No puzzle is counted on both sides, so there is none until the child has gone past their first ones. */
  latest?: Spell;
  /** Only two full spells at one strength are compared. */
  trend?: 'up' | 'same' | 'down';
}

export function changeIn(story: SkillStory): Change {
  const isOver = (puzzle: AnsweredPuzzle): boolean => givenAt(puzzle).some(({ ending }) => ending);
  const keyOf = ({ at, steps }: AnsweredPuzzle): string => JSON.stringify([at, steps[0]?.before]);
  const first = spellOf(story.first.filter(isOver).slice(0, USUAL_COUNT));
  const firsts = first.puzzles.map(keyOf);
  const later = story.latest.filter((puzzle) => isOver(puzzle) && !firsts.includes(keyOf(puzzle)));
  if (later.length === 0) return { first };
  const latest = spellOf(later.slice(0, USUAL_COUNT).reverse());
  const isLike = first.puzzles.length === latest.puzzles.length && `${first.strengths}` === `${latest.strengths}`;
  const trend = latest.alone === first.alone ? 'same' : latest.alone > first.alone ? 'up' : 'down';
  return { first, latest, trend: isLike ? trend : undefined };
}
