import { expect, test } from 'vitest';
import { loadWords } from '../../../text/index.ts';
import { readTypedNumber } from '../../../text/typed-number.ts';
import { guess, halveToEnd, miss, solveIn, start } from '../rules/testing/bots.ts';
import { cruncherText } from './index.ts';
import { drawSpeech, narration, speechFor } from './speech.ts';

const words = await loadWords('en', cruncherText);

/** With the seed "a" on Easy, the first level's secrets are 10, 1 and 7. */
function after(guesses, options) {
  const session = start('a', options);
  for (const value of guesses) guess(session, value);
  return session;
}

function said({ view, steps }, moment = {}) {
  const { headline, line } = speechFor(words, view, { step: steps.at(-1), ...moment });
  return [headline, line].filter(Boolean).join(' ');
}

const heard = ({ view, steps }) => narration(words, view, steps.at(-1)).filter(Boolean).join(' ');

test.each([
  [[5], '5 is too low. Go higher! You cut it in half! My secret is from 6 to 10.'],
  [[8], 'My secret is 9 or 10.'],
  [[9], 'Only 10 is left.'],
  [[5, 2], 'That guess went against the last arrow'],
  [[5, 2, 3], 'An older guess ruled that one out'],
  [[5, 2, 3, 6, 7], 'No tries left. My secret was 10.'],
  [[10], 'You earn 4 spares for the next level.'],
  [[1, 2, 3, 4, 10], 'Just in time!'],
  [[10, 1, 7], 'Level 2!'],
])('after %j a screen reader hears “%s”', (guesses, sentence) => {
  expect(heard(after(guesses))).toContain(sentence);
});

test('counting on is named', () => {
  expect(heard(after([2], { difficulty: 'medium' }))).toContain('Small steps take many tries');
});

test.each([
  ['abc', 'Use only digits'],
  ['4,5', 'Use a whole number'],
  ['-3', 'never less than 1'],
  ['0', 'from 1 to 10'],
  ['1,000', 'from 1 to 10'],
  [' ', 'Type a number first'],
  ['５', 'You tried that one'],
])('typing %j is explained, and costs nothing', (text, reason) => {
  const session = after([5]);
  const { value, problem = session.play({ type: 'guess', value }).reason } = readTypedNumber(text);
  expect(said(session, { problem })).toMatch(new RegExp(`${reason}.* That did not use a try.`));
  expect(words.turn(session.view)).toBe('Track 1 · try 2 of 5');
});

test('a hint counts what is left, and then names its event’s guess', () => {
  const session = after([2], { difficulty: 'medium' });
  expect(said(session, { hint: {} })).toMatch(/^98 numbers are left\.\D+$/);
  expect(said(session, { hint: { guess: 33 } })).toContain('Try 33.');
});

test('halving is praised, unless a hint did it', () => {
  expect(said(after([5]))).toContain('You cut it in half!');
  const hinted = after([]);
  hinted.play({ type: 'hint' });
  guess(hinted, 5);
  expect(said(hinted)).toMatch(/^5 is too low/);
  expect(said(hinted)).not.toContain('half');
});

test('a track that has used its tries says that it runs on spares', () => {
  const session = after([10, 1, 7]);
  miss(session, 6);
  expect(words.turn(session.view)).toBe('Track 1 · spares only');
  expect(heard(session)).toContain('That guess took a spare from the jar. No tries left. The jar has 11 spares.');
});

test('a level is set beside halving', () => {
  const session = after([]);
  const level = [2, 3, 4].flatMap((used) => solveIn(session, used)).find(({ type }) => type === 'level-complete');
  expect(words.comparison(level)).toBe('You took 9 tries. Always halving takes 11.');
});

test('each ending has its own title', () => {
  const runs = [after([1, 2, 3, 4, 5]), halveToEnd(after([], { levels: 3 })), halveToEnd(after([]))];
  const titles = runs.map(({ result }) => words.ending(result).title);
  expect(titles).toEqual(['Out of tries', 'You win!', 'Out of tries. What a climb!']);
});

test.each([
  [[5, 2], 'easy', '5 was too low, so my secret is more than 5.'],
  [[10, 8, 9], 'easy', '8 was too high, so my secret is less than 8.'],
  [[2], 'medium', 'I ate only 2 of 100 numbers.'],
])('the mistake in %j takes twelve words at most, and its reason waits', async (guesses, difficulty, reason) => {
  const session = after(guesses, { difficulty });
  const step = session.steps.at(-1);
  for (const language of [words, await loadWords('es', cruncherText)]) {
    const { headline, line } = speechFor(language, session.view, { step });
    expect(`${headline} ${line}`.split(' ').length).toBeLessThanOrEqual(12);
  }
  expect(speechFor(words, session.view, { step }).why).toContain(reason);
  expect(heard(session)).toContain(reason);
});

test('a small draw is not marked, on screen or aloud, until a tower is picked', () => {
  const draw = { secret: 2, count: 3, numbers: [2, 1, 2, 3, 2, 1], redraws: 0 };
  expect(drawSpeech(words, draw, 2)).toEqual(['Yes, the tallest tower!', '2 came up most: 3 times. It is the mode.']);
  expect(drawSpeech(words, draw, 1)[0]).toBe('Your tower has 2. Look for the tallest.');
  expect(heard(after([10]))).toContain('Which tower shows why?');
  expect(heard(after([10]))).not.toContain('came up most');
  const large = after([], { difficulty: 'medium' });
  solveIn(large, 1);
  expect(heard(large)).toContain('came up most');
});
