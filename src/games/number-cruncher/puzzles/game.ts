import { type SetGame, setGame, type TypesOf } from '../../../play/puzzles/set.ts';
import { middle } from './middle.ts';

const skills = [middle] as const;

export type NumberTypes = TypesOf<'number-puzzles', typeof skills>;

export const numberPuzzles: SetGame<NumberTypes> = setGame('number-puzzles', {
  skills,
  helps: { 'number-cruncher': {} },
});
