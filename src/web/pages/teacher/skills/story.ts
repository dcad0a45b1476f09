// Reads a child's real answers, to say how they began and how they do now.
import type { AnsweredPuzzle, PupilSkills, PupilStory, SkillStory } from '../../../../classroom/skills.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import type { Step } from '../../../../engine/session.ts';
import { type Given, givenIn } from '../../../../play/puzzles/given.ts';
import type { Standing } from '../../../../play/puzzles/knowledge.ts';
import { USUAL_COUNT } from '../../../../play/puzzles/options.ts';
import type { SetTypes } from '../../../../play/puzzles/set.ts';
import type { TrailEntry } from '../context.ts';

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

function changeIn(story: SkillStory): Change {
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

interface SkillChange {
  entry: TrailEntry;
  skill: string;
  change: Change;
}

/** Each skill that a pupil has met, the one practised last first. */
export function changesIn({ skills }: PupilStory, entries: readonly TrailEntry[]): SkillChange[] {
  return [...skills]
    .sort((a, b) => (b.latest[0]?.at ?? 0) - (a.latest[0]?.at ?? 0))
    .flatMap((story) => {
      const entry = entries.find((each) => each.skills[story.skill]);
      const change = changeIn(story);
      return entry && change.first.puzzles.length > 0 ? { entry, skill: story.skill, change } : [];
    });
}

/** With more than these, a sheet would not fit one page of Letter in Spanish. */
const MOST_LISTED = 6;
const MOST_COMPARED = 3;

interface ForParents {
  /** Of each skill, the hardest strength that is secure and the next step. Of the habits, the firmest. */
  told: Omit<PupilSkills, 'id'>;
  /** The skills that there is only room to name. */
  named: { secure: string[]; working: string[] };
  /** The biggest changes, up or down. */
  compared: SkillChange[];
}

/** What fits one page. The habit's skill comes first, and then those practised last. */
export function forParents(pupil: PupilSkills, changes: readonly SkillChange[]): ForParents {
  const habits = pupil.habits
    .map((habit, index) => ({ ...habit, count: 0, of: 0, ...pupil.evidence.habits[index] }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 1);
  const cells = [...new Set([...habits, ...changes].map(({ skill }) => skill))].flatMap((skill) => {
    const own = cellsOf(pupil, skill);
    const hardest = own.map(({ standing }) => standing).lastIndexOf('secure');
    return own.slice(Math.max(hardest, 0), hardest + 2);
  });
  const secure = cells.filter(({ standing }) => standing === 'secure');
  const working = cells.filter(({ standing }) => standing !== 'secure');
  const standings = [secure, working].flatMap((list) => list.slice(0, MOST_LISTED));
  const rest = (list: Cell[]): string[] => list.slice(MOST_LISTED).map(({ skill }) => skill);
  const size = ({ change: { first, latest, trend } }: SkillChange): number =>
    latest && trend ? Math.abs(latest.alone - first.alone) : 0;
  return {
    told: { standings, habits, evidence: { standings, habits } },
    named: { secure: rest(secure), working: rest(working) },
    compared: changes
      .filter(({ change }) => change.latest?.puzzles.length === USUAL_COUNT)
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_COMPARED),
  };
}
