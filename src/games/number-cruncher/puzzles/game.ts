import { type SetGame, setGame, type Trail, type TypesOf } from '../../../play/puzzles/set.ts';
import type { Mistake } from '../rules/types.ts';
import { estimate } from './estimate.ts';
import { middle } from './middle.ts';
import { mode } from './mode.ts';
import { numberLine } from './number-line.ts';
import { placeValue } from './place-value.ts';

const skills = [placeValue, numberLine, estimate, middle, mode] as const;

const helps: Record<Mistake, Trail['helps'][string][string]> = {
  'ignored-arrow': { skills: ['estimate'] },
  'ruled-out': { skills: ['number-line'] },
  'counting-on': { skills: ['middle'] },
};

export type NumberTypes = TypesOf<'number-puzzles', typeof skills>;

export const numberPuzzles: SetGame<NumberTypes> = setGame('number-puzzles', {
  skills,
  helps: { 'number-cruncher': helps },
});
