import type { Step } from '../../../../engine/session.ts';
import { powerUpSpent } from '../../rules/guard/actions.ts';
import type { BlockedEvent, GuardEvent, GuardTypes, GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import type { NewsLine } from '../play/News.tsx';
import { RoundMark } from './Tally.tsx';

export function linesOf(words: GuardWords, events: readonly GuardEvent[]): NewsLine[] {
  return events
    .map((event) => ({
      text: words.event(event).join(' '),
      mark: event.type === 'blocked' && <RoundMark stopped={event.stopped} />,
    }))
    .filter((line) => line.text);
}

/** What the player is asked to do now. */
export function promptOf(words: GuardWords, view: GuardView, played: readonly Step<GuardTypes>[]): NewsLine[] {
  const { screen } = words;
  if (!played.length) {
    const gift = view.gift ? [words.gift(view.gift)] : [];
    return [...screen.teach, ...gift].map((text, index) => ({ text, loud: index === 0 }));
  }
  if (view.phase === 'reward') return [{ text: words.reward, loud: true }];
  if (view.clue) return [{ text: screen.afterClue, loud: true }];
  // A player who has tried a power-up knows of them, and may be saving this one.
  const [untried] = played.some(({ move }) => move.type !== 'hint' && powerUpSpent(move)) ? [] : view.powerUps;
  return [{ text: untried ? screen.reminder(words.powerUps[untried].name) : screen.prompt, loud: true }];
}

export function logOf(words: GuardWords, blocks: readonly BlockedEvent[]): NewsLine[] {
  return blocks.map((block) => ({ text: words.log(block), mark: <RoundMark stopped={block.stopped} /> }));
}
