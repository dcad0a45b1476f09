// The ready units. What each lesson says is in the teacher's catalogue, under the same names.
import type { Task } from '../../../../classroom/requests.ts';
import type { SetOptions } from '../../../../play/puzzles/options.ts';
import type { UnitWords } from '../../../../text/en/teacher/units.ts';

type Units = UnitWords['all'];
export type UnitId = keyof Units;
type Choices = Omit<SetOptions, 'count'>;

const QUADRILATERALS = ['square', 'rectangle', 'rhombus', 'parallelogram', 'trapezoid', 'kite'];
/** Enough to show a habit, and short enough to leave half of twenty minutes for talk. */
const TASK_LENGTH = 12;
const STARTER_LENGTH = 2;

const units: { [Id in UnitId]: { game: string; lessons: Record<keyof Units[Id]['lessons'], Choices> } } = {
  shapes: {
    game: 'shape-puzzles',
    lessons: {
      turned: { skills: ['spot'], difficulty: 'easy', focus: 'upright-only' },
      corners: { skills: ['angles'], difficulty: 'medium' },
      families: { skills: ['spot'], difficulty: 'medium', shapes: QUADRILATERALS, focus: 'special-left-out' },
      building: { skills: ['build'], difficulty: 'medium', shapes: QUADRILATERALS },
      mirror: { skills: ['mirror'], difficulty: 'medium' },
      area: { skills: ['area'], difficulty: 'medium' },
    },
  },
  number: {
    game: 'number-puzzles',
    lessons: {
      zero: { skills: ['place-value'], difficulty: 'easy' },
      exchange: { skills: ['place-value'], difficulty: 'hard' },
      gaps: { skills: ['number-line'], difficulty: 'medium' },
      halfway: { skills: ['middle'], difficulty: 'medium' },
      about: { skills: ['estimate'], difficulty: 'medium' },
      commonest: { skills: ['mode'], difficulty: 'medium' },
    },
  },
  chance: {
    game: 'chance-puzzles',
    lessons: {
      likely: { skills: ['likelihood'], difficulty: 'easy' },
      counting: { skills: ['count-the-chance'], difficulty: 'easy' },
      wheels: { skills: ['paint-the-wheel'], difficulty: 'medium' },
      comparing: { skills: ['better-sack'], difficulty: 'medium' },
      memory: { skills: ['next-draw'], difficulty: 'medium' },
      predicting: { skills: ['predict'], difficulty: 'medium' },
    },
  },
};

export const unitIds = Object.keys(units) as UnitId[];

export interface UnitLesson {
  name: string;
  /** Always the same puzzles, so that she can look at them the night before. */
  starter: Task;
  /** Each assigning gives it a seed. */
  task: Task;
}

export function lessonsIn(unit: UnitId): UnitLesson[] {
  const game = units[unit].game as Task['game'];
  return Object.entries<Choices>(units[unit].lessons).map(([name, choices]) => ({
    name,
    starter: { game, options: { ...choices, count: STARTER_LENGTH }, seed: name },
    task: { game, options: { ...choices, count: TASK_LENGTH }, seed: null },
  }));
}
