import type { Step } from '../../../../engine/session.ts';
import { powerUpSpent } from '../../rules/guard/actions.ts';
import type { BlockedEvent, GuardEvent, GuardTypes, GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import type { NewsLine } from '../play/News.tsx';
import { RoundMark } from './Tally.tsx';
import { stakesOf } from './tension.ts';

/** A miss is one line, and how likely it was waits behind a button. */
function lineOf(words: GuardWords, event: GuardEvent): NewsLine {
  const text = words.event(event).join(' ');
  if (event.type !== 'blocked') return { text };
  const mark = <RoundMark stopped={event.stopped} />;
  if (event.stopped) return { text, mark };
  const why = [words.screen.whyMissed(event.covered, event.possible), ...words.luck(event)].join(' ');
  return { text: words.blocked(event), mark, why };
}

export function linesOf(words: GuardWords, events: readonly GuardEvent[]): NewsLine[] {
  return events
    .filter((event) => event.type !== 'round-began' || !event.gift?.alreadyHeld)
    .map((event) => lineOf(words, event))
    .filter((line) => line.text);
}

/** What the player is asked to do now. */
export function promptOf(words: GuardWords, view: GuardView, played: readonly Step<GuardTypes>[]): string {
  const { screen } = words;
  const stakes = stakesOf(view);
  if (view.phase === 'reward') return words.reward;
  if (view.clue) return screen.afterClue;
  if (stakes === 'must-stop' || stakes === 'one-more') return screen.stakes[stakes];
  // A player who has tried a power-up knows of them, and may be saving this one.
  const [untried] = played.some(({ move }) => move.type !== 'hint' && powerUpSpent(move)) ? [] : view.powerUps;
  return untried && played.length ? screen.reminder(words.powerUps[untried].name) : screen.prompt;
}

export function logOf(words: GuardWords, blocks: readonly BlockedEvent[]): NewsLine[] {
  return blocks.map((block) => ({ text: words.log(block), mark: <RoundMark stopped={block.stopped} /> }));
}
