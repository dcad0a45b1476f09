// Who understands what: the answers of the Skills page and of a pupil's page, from a server or from handed-in sets.
import type { Difficulty } from '../engine/game.ts';
import type { Step } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import {
  evidenceAt,
  evidenceOf,
  type Habit,
  habitsIn,
  type Knowledge,
  type Standing,
  standingsIn,
} from '../play/puzzles/knowledge.ts';
import type { Trail } from '../play/puzzles/set.ts';

export interface PupilSkills {
  id: string;
  /** These two are as `assess` gives them. */
  standings: Standing[];
  habits: Habit[];
  /** What each rests on, in the same order: so many alone, or with that mistake, of so many puzzles. */
  evidence: Record<'standings' | 'habits', { count: number; of: number }[]>;
}

export interface SkillsView {
  pupils: PupilSkills[];
}

/** One puzzle as a child really answered it. */
export interface AnsweredPuzzle {
  game: GameId;
  difficulty: Difficulty;
  at: number;
  /** Their one or two answers. The puzzle is in each one's `before`. */
  steps: Step[];
}

/** One skill on a pupil's page. */
export interface SkillStory {
  skill: string;
  /** The first puzzles that they ever met of it, the earliest first. */
  first: AnsweredPuzzle[];
  /** Those that their standings and habits rest on, the latest first. */
  latest: AnsweredPuzzle[];
}

export interface PupilStory extends PupilSkills {
  skills: SkillStory[];
}

export function skillsOf(id: string, knowledge: Knowledge, trails: readonly Trail[]): PupilSkills {
  const [standings, habits] = [standingsIn(knowledge, trails), habitsIn(knowledge, trails)];
  const evidence = {
    standings: standings.map(({ skill, difficulty }) => {
      const { alone = 0, of = 0 } = evidenceAt(knowledge, skill, difficulty) ?? {};
      return { count: alone, of };
    }),
    habits: habits.map((habit) => evidenceOf(knowledge, habit)).map(({ made, of }) => ({ count: made.length, of })),
  };
  return { id, standings, habits, evidence };
}
