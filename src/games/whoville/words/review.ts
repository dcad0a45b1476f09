// Chooses what the review says, in the browser and the terminal alike. A language has only the sentences.
import type { GameWords } from '../../../text/game-words.ts';
import type { Action, ReviewedMove, ReviewedTurn, Role, Split } from '../rules/review.ts';
import type { ReviewSentences } from './en/review.ts';

/** What the review borrows from its role's own words. */
export interface RoleWords<T extends Role> {
  move(move: Action<T>): string;
  mistakes: GameWords<T>['mistakes'];
}

/** One move of a turn, with its own cost. */
interface ToldMove {
  chose: string;
  cost?: string;
  better?: string;
  remark: string;
  advice?: string;
  isBest: boolean;
}

function wordsOf(say: ReviewSentences) {
  function luckIn(event: Role['event']): string[] {
    if (event.type === 'acted' && event.roll) return [say.rolls[event.taken.length ? 'hit' : 'miss'](event.roll)];
    if (event.type === 'spun') return [`${say.wheelNames[event.event]}.`];
    if (event.type === 'clue-answered') return [say.clues[event.answer]];
    if (event.type === 'blocked') return [event.stopped ? say.stopped : say.wentTo(event.target)];
    return event.type === 'round-began' ? [say.deals[event.gift?.alreadyHeld === false ? 'gift' : 'plain']] : [];
  }

  function tell<T extends Role>(reviewed: ReviewedMove<T>, role: RoleWords<T>): ToldMove {
    const { move, best, choice, grade, mistake, fatal, givenAway } = reviewed;
    // A reward is picked before the next footprints are dealt, so advice about footprints cannot help with it.
    const flaw = mistake && (move.type === 'take' ? say.weakerReward : role.mistakes[mistake]);
    const remark = flaw ? `${flaw.name}.` : say.grades[grade === 'mistake' ? 'slip' : grade];
    return {
      chose: say.chose(role.move(move)),
      cost: choice < 0 ? say.change(choice) : undefined,
      better: givenAway > 0 ? say.better(role.move(best)) : undefined,
      remark: fatal ? say.fatal : remark,
      advice: flaw?.child,
      isBest: grade === 'best',
    };
  }

  return {
    ...say,
    luckIn,
    /** The whole night's sum. */
    sum: ({ before, choice, luck, after }: Split): string[] => [
      say.sums.began(say.percent(before)),
      choice ? say.sums.gaveAway(-choice) : say.sums.keptAll,
      luck ? say.sums[luck > 0 ? 'luckGave' : 'luckTook'](Math.abs(luck)) : say.sums.luckEven,
      say.sums.makes(say.percent(after)),
    ],
    /** Each move that cost a point, so that none is blamed for another. Failing that, the one that mattered most. */
    movesOf<T extends Role>({ moves, weakest }: ReviewedTurn<T>, role: RoleWords<T>): ToldMove[] {
      const costly = moves.filter(({ choice }) => choice < 0);
      return (costly.length ? costly : [weakest]).map((move) => tell(move, role));
    },
    plainly: ({ chose, cost, remark, better }: ToldMove): string =>
      `${chose}${cost ? ` (${cost})` : ''}. ${remark}${better ? ` ${better}.` : ''}`,
    /** What the die, the wheel or the footprints did in a turn. */
    luckOf<T extends Role>({ moves }: ReviewedTurn<T>): string[] {
      const lines = moves.flatMap((move) => move.events).flatMap(luckIn);
      return lines.length ? lines : [say.noLuck];
    },
  };
}

export type ReviewWords = ReturnType<typeof wordsOf>;
export const choose: (say: ReviewSentences) => ReviewWords = wordsOf;
