import type { GameWords } from '../../../text/game-words.ts';
import type { Bounds, CruncherTypes, CruncherView, Draw, Guess, LevelComplete, TrackSolved } from '../rules/types.ts';
import type { LevelWords } from './en/level.ts';
import type { PlayWords } from './en/play.ts';

export type GameSentences = Omit<GameWords<CruncherTypes>, 'ending'>;
type Sentences = GameSentences & PlayWords & LevelWords;

const choose = (say: Sentences) => ({
  ...say,
  answer: ({ value, answer }: Guess) => say.guessWas[answer](value),
  bounds: (left: Bounds) => ([say.oneLeft, say.twoLeft][left.high - left.low] ?? say.manyLeft)(left),
  turn: ({ track, tries, triesLeft }: CruncherView) =>
    triesLeft > 0 ? say.onTry(track, tries - triesLeft + 1, tries) : say.onSpares(track),
  nextTry: ({ tries, triesLeft }: CruncherView) =>
    triesLeft > 0 ? say.tryOf(tries - triesLeft + 1, tries) : say.sparesOnly,
  triesLeft: ({ triesLeft, bank }: CruncherView) => (triesLeft > 0 ? say.tries(triesLeft) : say.jarOnly(bank)),
  sparesEarned: ({ spares }: TrackSolved) => (spares > 0 ? say.earned(spares) : say.justInTime),
  ties: ({ redraws }: Draw) => (redraws > 0 ? say.draw.ties(redraws) : say.draw.noTie),
  comparison: ({ tracks }: LevelComplete) =>
    say.halving.level(
      tracks.reduce((sum, { guesses }) => sum + guesses.length, 0),
      tracks.reduce((sum, { halving }) => sum + halving, 0),
    ),
  ending({ outcome, levelsCompleted }: CruncherTypes['result']) {
    const top = levelsCompleted.at(-1);
    if (!top) return { title: say.endings.none, lines: [say.endings.advice] };
    return { title: say.endings[outcome], lines: [say.endings.levels(levelsCompleted.length), say.endings.top(top)] };
  },
});

export type CruncherWords = GameWords<CruncherTypes> & ReturnType<typeof choose>;

/** Adds to one language's sentences the choice of which is true, which is the same in every language. */
export const withChoices: (sentences: Sentences) => CruncherWords = choose;
