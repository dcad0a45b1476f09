import type { TypedProblem } from '../../../text/typed-number.ts';
import { sizeOf } from '../rules/halving.ts';
import { type CruncherStep, eventIn, missIn } from '../rules/history.ts';
import type { Answer, CruncherTypes, CruncherView, Draw, Missed, Mistake, TrackSolved } from '../rules/types.ts';
import type { CruncherWords } from './choices.ts';

export type Mood = 'ready' | 'joy' | 'puzzled' | 'kind';

/** What the robot says. */
export interface Speech {
  mood: Mood;
  tone?: Answer;
  headline: string;
  line?: string;
  /** What waits behind Why? */
  why?: string[];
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

function mistakeSpeech(words: CruncherWords, miss: Missed, mistake: Mistake): Pick<Speech, 'line' | 'why'> {
  const { child } = words.mistakes[mistake];
  if (mistake === 'counting-on')
    return { line: words.tinyBite, why: [words.ateOnly(miss.ruledOut, miss.ruledOut + sizeOf(miss)), child] };
  const knew = miss.type === 'too-low' ? words.knewMore(miss.low - 1) : words.knewLess(miss.high + 1);
  return { line: words.eatenAlready, why: [knew, child] };
}

/** Answers the latest guess, or opens a level. */
function guessSpeech(words: CruncherWords, view: CruncherView, step: CruncherStep | undefined): Speech {
  const miss = missIn(step);
  if (miss) {
    const out = eventIn(step, 'out-of-tries');
    if (out) return { mood: 'kind', headline: words.outOfTries(out.secret), line: words.goodTry };
    const { mistake, skill } = eventIn(step, 'coaching') ?? {};
    const said = { tone: miss.type, headline: words.answer({ value: miss.value, answer: miss.type }) };
    if (mistake) return { ...said, mood: 'puzzled', ...mistakeSpeech(words, miss, mistake) };
    // Following a hint measures no skill, and earns no praise.
    return { ...said, mood: 'ready', line: skill === 1 ? words.halved : words.bounds(view) };
  }
  const solved = step?.before.level === view.level && eventIn(step, 'track-solved');
  if (!solved) return { mood: 'ready', headline: words.firstGuess(view.max) };
  const headline = words.answer({ value: solved.secret, answer: 'correct' });
  return { mood: 'joy', tone: 'correct', headline, line: words.sparesEarned(solved) };
}

/** Up to here a draw's towers are few enough to count, and to pick one. */
export const MOST_TOWERS: number = 20;

/** A draw's lead-in, its point and an aside. Until a tower is `picked` it asks, and with `marked` it only tells. */
export function drawSpeech(words: CruncherWords, draw: Draw, picked: number | 'marked' | undefined): string[] {
  const say = words.draw;
  if (picked === undefined) return [`${say.picked} ${say.isMode}`, say.which];
  if (picked === 'marked') return [say.picked, say.mode(draw), words.ties(draw)];
  const count = draw.numbers.filter((number) => number === picked).length;
  return [picked === draw.secret ? say.tallest : say.shorter(count), say.mode(draw)];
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
  const { headline, line, why = [] } = guessSpeech(words, view, step);
  const spent = eventIn(step, 'spare-spent') && words.spareSpent;
  const miss = missIn(step);
  if (miss && eventIn(step, 'out-of-tries')) return [words.answers[miss.type][0], headline, line];
  if (miss) return [headline, ...new Set([line, ...why, words.bounds(view)]), spent, words.triesLeft(view)];
  const next = [words.trackStart(view), words.triesLeft(view)];
  const solved = step?.before.level === view.level && eventIn(step, 'track-solved');
  if (!solved) return [words.levelStart(view), ...next];
  return [headline, spent, line, ...drawSpeech(words, solved, view.max <= MOST_TOWERS ? undefined : 'marked'), ...next];
}
