import type { TypedProblem } from '../../../text/typed-number.ts';
import { sizeOf } from '../rules/halving.ts';
import { type CruncherStep, eventIn, missIn } from '../rules/history.ts';
import type { Answer, CruncherTypes, CruncherView, TrackSolved } from '../rules/types.ts';
import type { CruncherWords } from './choices.ts';

export type Mood = 'ready' | 'joy' | 'puzzled' | 'kind';

/** What the robot says. `extra` is left out where room is short. */
export interface Speech {
  mood: Mood;
  tone?: Answer;
  headline: string;
  line: string;
  extra?: string;
}

export type Problem = TypedProblem | CruncherTypes['reason'];

/** A hint first counts what is left, and then names its guess. */
export type HintStep = { guess?: number };

export function problemSpeech(words: CruncherWords, { max }: CruncherView, problem: Problem): Speech {
  const headline = { ...words.typed, ...words.refusals, 'out-of-range': words.outOfRange(max) }[problem];
  return { mood: 'puzzled', headline, line: words.costsNothing };
}

export function hintSpeech({ hint, bounds }: CruncherWords, view: CruncherView, { guess }: HintStep): Speech {
  const left = hint.left(sizeOf(view));
  if (sizeOf(view) === 1) return { mood: 'ready', headline: bounds(view), line: hint.last };
  if (guess) return { mood: 'ready', headline: hint.middle(guess), line: left };
  return { mood: 'ready', headline: left, line: `${hint.nudge} ${hint.more}` };
}

/** Answers the latest guess, or opens a level. */
function guessSpeech(words: CruncherWords, view: CruncherView, step: CruncherStep | undefined): Speech {
  const miss = missIn(step);
  if (miss) {
    const answer = words.answer({ value: miss.value, answer: miss.type });
    const out = eventIn(step, 'out-of-tries');
    if (out) return { mood: 'kind', headline: words.outOfTries(out.secret), line: words.goodTry };
    const coaching = eventIn(step, 'coaching');
    const said = { tone: miss.type, headline: answer };
    if (coaching?.mistake) return { ...said, mood: 'puzzled', line: words.mistakes[coaching.mistake].child };
    // Following a hint measures no skill, and earns no praise.
    const extra = coaching?.skill === 1 ? words.halved : words.crunched(miss.ruledOut);
    return { ...said, mood: 'ready', line: words.bounds(view), extra };
  }
  const solved = step?.before.level === view.level && eventIn(step, 'track-solved');
  if (!solved) return { mood: 'ready', headline: words.levelStart(view), line: words.trackStart(view) };
  const headline = words.answer({ value: solved.secret, answer: 'correct' });
  return { mood: 'joy', tone: 'correct', headline, line: words.sparesEarned(solved) };
}

/** Opens a track, once the player has left the last one's draw. */
export function trackSpeech(words: CruncherWords, view: CruncherView): Speech {
  return { mood: 'ready', headline: words.trackStart(view), line: words.triesLeft(view) };
}

interface Moment {
  /** The latest guess. */
  step?: CruncherStep;
  problem?: Problem;
  hint?: HintStep;
  /** The draw on show. */
  revealed?: TrackSolved;
}

export function speechFor(words: CruncherWords, view: CruncherView, { step, problem, hint, revealed }: Moment): Speech {
  if (problem) return problemSpeech(words, view, problem);
  if (hint) return hintSpeech(words, view, hint);
  return view.track > 1 && !missIn(step) && !revealed ? trackSpeech(words, view) : guessSpeech(words, view, step);
}

/** All that a sighted player learns from the latest guess, for a screen reader. */
export function narration(
  words: CruncherWords,
  view: CruncherView,
  step: CruncherStep | undefined,
): (string | undefined)[] {
  const { headline, line } = guessSpeech(words, view, step);
  const spent = eventIn(step, 'spare-spent') ? words.spareSpent : '';
  const miss = missIn(step);
  if (miss && eventIn(step, 'out-of-tries')) return [words.answers[miss.type][0], headline, line];
  if (miss) return [headline, ...new Set([line, words.bounds(view)]), spent, words.triesLeft(view)];
  const solved = step?.before.level === view.level && eventIn(step, 'track-solved');
  const reveal = solved ? [spent, words.draw.picked, words.draw.mode(solved), words.ties(solved)] : [];
  return [headline, ...reveal, line, solved ? words.trackStart(view) : '', words.triesLeft(view)];
}
