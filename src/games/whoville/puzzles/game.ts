import { type SetGame, setGame, type TypesOf } from '../../../play/puzzles/set.ts';
import type { GuardMistake } from '../rules/guard/types.ts';
import type { HeistMistake } from '../rules/heist/types.ts';
import { betterSack } from './better-sack.ts';
import { countTheChance } from './count-the-chance.ts';
import { likelihood } from './likelihood.ts';
import { nextDraw } from './next-draw.ts';
import { paintTheWheel } from './paint-the-wheel.ts';
import { predict } from './predict.ts';

const skills = [likelihood, countTheChance, betterSack, paintTheWheel, nextDraw, predict] as const;

export type ChanceTypes = TypesOf<'chance-puzzles', typeof skills>;

type Help = Pick<ChanceTypes['options'], 'skills'>;

const heist: Record<HeistMistake, Help> = {
  'unused-power-up': { skills: ['better-sack'] },
  // How likely is the wheel to fill the meter?
  'too-risky': { skills: ['likelihood'] },
  // How many sneaks will miss in the turns that are left?
  'too-careful': { skills: ['predict'] },
  'weaker-choice': { skills: ['better-sack'] },
};

const guard: Record<GuardMistake, Help> = {
  // A Clue takes footprints out, which changes the chance of the rest.
  'unused-power-up': { skills: ['next-draw'] },
  'unlikely-house': { skills: ['count-the-chance'] },
  'weaker-choice': { skills: ['better-sack'] },
};

export const chancePuzzles: SetGame<ChanceTypes> = setGame('chance-puzzles', {
  skills,
  helps: { 'grinch-heist': heist, 'whoville-guard': guard },
});
