import { type Choice, higherFirst, type Odds, weigh } from '../choices.ts';
import { blockChance, clueCovers, FOOTPRINTS, legalActions, possibleFootprints, powerUpSpent } from './actions.ts';
import { chanceBetweenRounds, chanceWithBlock } from './solver.ts';
import type { GuardAction, GuardMistake, GuardView } from './types.ts';

interface GuardOdds extends Odds<GuardAction> {
  /** The chance of a stop this round. */
  stopChance: number;
}

function oddsOf(view: GuardView, move: GuardAction): GuardOdds {
  if (move.type === 'take') {
    const winChance = chanceBetweenRounds({ ...view, powerUps: [...view.powerUps, move.powerUp] });
    return { move, winChance, stopChance: 0 };
  }
  const { covered, possible } =
    move.type === 'clue'
      ? { covered: clueCovers(view.footprints, move.house), possible: FOOTPRINTS }
      : blockChance(view, move.houses);
  const powerUps = view.powerUps.filter((held) => held !== powerUpSpent(move));
  return { move, winChance: chanceWithBlock({ ...view, powerUps }, covered, possible), stopChance: covered / possible };
}

/** Every legal move, best first. Ties go to the likeliest stop, so the hints still score once the night is settled. */
export function rankActions(view: GuardView): Odds<GuardAction>[] {
  return legalActions(view)
    .map((move) => oddsOf(view, move))
    .sort((a, b) => higherFirst(a.winChance, b.winChance) || higherFirst(a.stopChance, b.stopChance));
}

function leftLikelierHouseOpen(view: GuardView, blocked: readonly number[]): boolean {
  const counts = possibleFootprints(view);
  const least = Math.min(...blocked.map((house) => counts[house - 1] ?? 0));
  return counts.some((count, index) => count > least && !blocked.includes(index + 1));
}

export function weighAction(view: GuardView, action: GuardAction): Choice<GuardAction, GuardMistake> {
  return weigh(rankActions(view), oddsOf(view, action).winChance, (best) => {
    if (powerUpSpent(best) && !powerUpSpent(action)) return 'unused-power-up';
    return action.type === 'block' && leftLikelierHouseOpen(view, action.houses) ? 'unlikely-house' : 'weaker-choice';
  });
}
