import { expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { stopsOf } from '../../../../play/puzzles/next.ts';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import { loadWords } from '../../../../text/index.ts';
import { chancePuzzles } from '../../puzzles/game.ts';
import { chanceText } from '../index.ts';

const { skills } = chancePuzzles.trail;
const english = await loadWords('en', chanceText);
const run = (wins, draws) => Array.from({ length: draws }, (_, draw) => draw < wins);

function lineOf(id, puzzle, answer, draws?) {
  const verdict = verdictOn(
    skills.find((skill) => skill.id === id),
    puzzle,
    answer,
  );
  const correct = verdict === 'correct';
  return english.skills[id].explain(puzzle, { answer, correct, mistake: correct ? undefined : verdict, draws }).line;
}

test.each(['en', 'es'])('in %s, every answer is told in a short line of whole numbers', async (locale) => {
  const words = await loadWords(locale, chanceText);
  const random = streamsOf('words')(locale);
  expect(new Set(words.reward.pieces).size).toBe(stopsOf(chancePuzzles).length);
  for (const skill of skills) {
    const own = words.skills[skill.id];
    for (const id of skill.mistakes) expect(words.habits[id], id).toBeTruthy();
    for (const difficulty of difficulties.flatMap((each) => Array(8).fill(each))) {
      const puzzle = skill.make({ difficulty }, random);
      for (const answer of [skill.solve(puzzle), ...Object.values(skill.mistaken(puzzle))]) {
        const mistake = verdictOn(skill, puzzle, answer);
        const shown = { answer, mistake, correct: mistake === 'correct' };
        const { line, why } = own.explain(puzzle, { ...shown, draws: skill.draw(puzzle, random) });
        const all = [
          line,
          ...why,
          own.prompt(puzzle),
          own.describe(puzzle),
          own.nudge(puzzle),
          own.answer(puzzle, answer),
        ];
        expect(all.join(' ')).not.toMatch(/undefined|NaN|%|\d[.,]\d\d?\b/);
        expect(own.explain(puzzle, shown).line.split(' ').length, line).toBeLessThanOrEqual(15);
      }
    }
  }
});

test('a run that goes against the right answer is called luck, and one that does not is left alone', () => {
  const close = { presents: 14, socks: 16 };
  expect(lineOf('likelihood', close, 'unlikely', run(93, 200))).not.toMatch(/luck/);
  expect(lineOf('likelihood', close, 'unlikely', run(104, 200))).toMatch(/so a present is unlikely.*just luck/);

  const sacks = [
    [3, 1],
    [2, 1],
    [1, 3],
    [2, 6],
  ].map(([presents, socks]) => ({ presents, socks }));
  expect(lineOf('better-sack', { sacks }, 0, run(170, 200))).not.toMatch(/luck/);
  expect(lineOf('better-sack', { sacks }, 0, run(110, 200))).toMatch(/biggest share.*just luck/);

  const guess = (answer, wins) =>
    lineOf('predict', { presents: 3, socks: 1, draws: 20, look: 'sack' }, answer, run(wins, 20));
  expect(guess(15, 15)).toBe('3 in every 4 makes about 15 in 20. He got just that!');
  expect(guess(15, 13)).toBe('3 in every 4 makes about 15 in 20. He got 13, which is near.');
  expect(guess(15, 10)).toBe('3 in every 4 makes about 15 in 20. He got 10 this time. That is just luck!');
  expect(guess(14, 14)).toMatch(/too low.*By luck he got 14/);
});

test('“more likely”, once every sock has gone, is sent to look for a sock', () => {
  const puzzle = { presents: 2, socks: 2, drawn: ['sock', 'sock'], putBack: false };
  expect(lineOf('next-draw', puzzle, 'more')).toMatch(/any sock at all/);
});
