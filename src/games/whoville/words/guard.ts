// Chooses what the watch says. A language has only the sentences.
import type { GameWords } from '../../../text/game-words.ts';
import type { Hint } from '../rules/choices.ts';
import { powerUpSpent, STOPS_TO_WIN } from '../rules/guard/actions.ts';
import type { BlockedEvent, Clue, Gift, GuardAction, GuardEvent, GuardTypes, GuardView } from '../rules/guard/types.ts';
import type { GuardSentences } from './en/guard.ts';
import { oneOf, outlook } from './shared.ts';

/** What to think about, in order to find the best move. */
function topicOf(view: GuardView, best: GuardAction): keyof GuardSentences['nudges'] {
  if (best.type === 'take') return 'take';
  if (view.clue) return 'after-clue';
  return powerUpSpent(best) ?? (view.powerUps.length ? 'keep' : 'count');
}

function wordsOf(say: GuardSentences) {
  /** An action as an order, with no full stop. */
  function move(action: GuardAction): string {
    if (action.type === 'clue') return say.moves.clue(action.house);
    if (action.type === 'take') return say.moves.take(say.powerUps[action.powerUp].name);
    const [first = 0, second] = action.houses;
    return second ? say.moves.double(first, second) : say.moves.block(first);
  }

  const gift = ({ powerUp, alreadyHeld }: Gift): string =>
    say.gifts[alreadyHeld ? 'held' : 'new'](say.powerUps[powerUp].name);
  const clue = ({ house, answer }: Clue): string => say.clues[answer](house);
  const blocked = ({ stopped, target, round, footprint }: BlockedEvent): string =>
    oneOf(say.blocks[stopped ? 'stopped' : 'missed'](target), round + target + footprint);

  /** Says which part was luck, when the round went against the odds. */
  function luck({ stopped, covered, possible }: BlockedEvent): string[] {
    if (stopped && 4 * covered <= possible) return [say.lucky(covered, possible)];
    return !stopped && 2 * covered > possible ? [say.unlucky(covered, possible)] : [];
  }

  const ending: GameWords<GuardTypes>['ending'] = ({ stops, christmasSaved }) => {
    const { title, line } = say.endings[christmasSaved ? 'saved' : 'lost'];
    return { title, lines: [say.tally(stops), line] };
  };

  return {
    ...say,
    move,
    gift,
    clue,
    blocked,
    luck,
    ending,
    /** A block's chance, before it is made. */
    preview({ covered, possible }: { covered: number; possible: number }): string {
      if (covered === 0) return say.odds.never;
      return covered === possible ? say.odds.sure : say.odds.some(covered, possible);
    },
    house: (number: number, footprints: number, ruledOut: boolean): string =>
      say.prints(number, footprints) + (ruledOut ? ` ${say.ruledOut}` : ''),
    status: ({ round, stops }: GuardView): string[] => [
      `${say.screen.round(round)}.`,
      say.stopsSoFar[stops >= STOPS_TO_WIN ? 'enough' : 'short'](stops),
    ],
    /** All that an event has to say. Hints have their own words, and coaching waits for the review. */
    event(event: GuardEvent): string[] {
      if (event.type === 'clue-answered') return [clue(event)];
      if (event.type === 'blocked') return [blocked(event), ...luck(event)];
      if (event.type === 'took') return [say.took(say.powerUps[event.powerUp].name)];
      if (event.type === 'round-began' && event.gift) return [gift(event.gift)];
      return event.type === 'ended' ? [say.sunrise] : [];
    },
    /** A round in one short line. */
    log: ({ houses, covered, possible, stopped, target }: BlockedEvent): string =>
      `${move({ type: 'block', houses })}: ${say.chance(covered, possible)}. ${stopped ? say.stoppedHim : say.wentTo(target)}`,
    hint: ({ move: best, winChance }: Hint<GuardAction>, view: GuardView): [think: string, answer: string] => [
      say.nudges[topicOf(view, best)],
      `${say.bestMove(move(best))} ${outlook(say, winChance)}`,
    ],
  };
}

export type GuardWords = ReturnType<typeof wordsOf>;
export const choose: (say: GuardSentences) => GuardWords = wordsOf;
