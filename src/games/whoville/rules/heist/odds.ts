import * as v from 'valibot';
import { check } from '../../../../engine/check.ts';
import { type Choice, higherFirst, type Odds, weigh } from '../choices.ts';
import { HOUSES } from '../street.ts';
import { afterAction, DIE_FACES, legalActions, SNEAK_FACES, TURNS } from './actions.ts';
import { chanceBeforeWheel } from './solver.ts';
import type { HeistAction, HeistMistake, Position } from './types.ts';

const LOUDEST = 2;

function winChance(position: Position, action: HeistAction): number {
  const worked = chanceBeforeWheel(afterAction(position, action, true));
  if (action.type !== 'sneak') return worked;
  const failed = chanceBeforeWheel(afterAction(position, action, false));
  return (SNEAK_FACES * worked + (DIE_FACES - SNEAK_FACES) * failed) / DIE_FACES;
}

export function rankActions(position: Position): Odds<HeistAction>[] {
  return legalActions(position)
    .map((move) => ({ move, winChance: winChance(position, move) }))
    .sort((a, b) => higherFirst(a.winChance, b.winChance));
}

function mistakeOf(chosen: HeistAction['type'], best: HeistAction['type']): HeistMistake {
  const isPowerUp = (type: HeistAction['type']): boolean => type === 'suit' || type === 'sack';
  if (isPowerUp(best) && !isPowerUp(chosen)) return 'unused-power-up';
  if (best === 'hide' || (best === 'sneak' && chosen === 'grab')) return 'too-risky';
  if (chosen === 'hide' || (best === 'grab' && chosen === 'sneak')) return 'too-careful';
  return 'weaker-choice';
}

export function weighAction(position: Position, action: HeistAction): Choice<HeistAction, HeistMistake> {
  return weigh(rankActions(position), winChance(position, action), (best) => mistakeOf(action.type, best.type));
}

function positionSchema(): v.GenericSchema<unknown, Position> {
  const wholeUpTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
  const listUpTo = <Item>(most: number, item: v.GenericSchema<unknown, Item>) =>
    v.pipe(
      v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most, `must be a list of up to ${most}`),
      v.array(item),
    );
  return v.object({
    houses: listUpTo(HOUSES.hard, v.object({ noise: wholeUpTo(LOUDEST), present: v.boolean(), lit: v.boolean() })),
    suspicion: wholeUpTo(Number.MAX_SAFE_INTEGER),
    turnsLeft: wholeUpTo(TURNS),
    powerUps: listUpTo(2, v.picklist(['suit', 'sack'])),
  });
}

/**
 * Every legal action of a heist, best first, with the exact chance of winning if play is perfect after it.
 * Empty after the end. Throws if `view` is not a heist's view.
 */
export function heistOdds(view: Position): Odds<HeistAction>[] {
  return rankActions(check(positionSchema(), view, 'Bad heist view'));
}
