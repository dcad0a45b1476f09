// What every skill and every trail must hold, as tests that a world's own test file calls.
import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import { streamsOf } from '../../../engine/random.ts';
import { Session } from '../../../engine/session.ts';
import { assessRuns } from '../assess.ts';
import { compose } from '../compose.ts';
import { keyOf, testableBy, verdictOn } from '../skill.ts';

/** Sets for each stop. With six puzzles to a set, a skill is tried on thousands. */
const SETS = Number(process.env.PUZZLE_SETS ?? 120);

const setsOf = (game, skill, options, count = SETS) =>
  Array.from({ length: count }, (_, seed) =>
    compose(
      [skill],
      new Session(game, '', { skills: [skill.id], ...options }).options,
      streamsOf(`${seed}`)('puzzles'),
    ),
  );

const share = (items, test) => items.filter(test).length / items.length;

/**
 * `trials` has, for each skill's id:
 * - `isRight(puzzle, answer)`: a slow judge that shares no code with the skill
 * - `guess(puzzle, random)`: an answer that a child could give without looking
 * - `first(puzzle)`: the first or the easiest answer to press, where there is one
 */
export function checkSkills(game, trials) {
  for (const skill of game.trail.skills.filter((each) => !each.hunt)) {
    const { isRight, guess, first } = trials[skill.id];
    describe.each(difficulties)(`${skill.id} at %s`, (difficulty) => {
      const testable = testableBy(skill, { difficulty });

      test('a set of 18 tests each mistake often enough to show a habit', () => {
        const puzzles = compose([skill], { skills: [skill.id], difficulty, count: 18 }, streamsOf('long')(skill.id));
        expect(testable.filter((id) => puzzles.filter(({ tested }) => tested.includes(id)).length < 5)).toEqual([]);
      });

      test('every puzzle is sound, every set is varied and tests each mistake twice, and no blind rule pays', () => {
        const sets = setsOf(game, skill, { difficulty });
        const random = streamsOf('guesses')(skill.id);
        const faults = [];
        const blind = { guess: [], first: [], last: [] };
        for (const set of sets) {
          if (new Set(set.map(({ puzzle }) => JSON.stringify(puzzle))).size < 6) faults.push(['repeats', set]);
          for (const id of testable)
            if (set.filter(({ tested }) => tested.includes(id)).length < 2) faults.push(['lacks', id]);
          for (const [index, { puzzle, tested }] of set.entries()) {
            const expectVerdict = (answer, verdict) => {
              const isSound = skill.isAnswer(puzzle, answer) && verdictOn(skill, puzzle, answer) === verdict;
              if (!isSound || isRight(puzzle, answer) !== (verdict === 'correct'))
                faults.push([verdict, puzzle, answer]);
            };
            const pays = (answer) =>
              answer !== undefined && skill.isAnswer(puzzle, answer) && verdictOn(skill, puzzle, answer) === 'correct';
            expectVerdict(skill.solve(puzzle), 'correct');
            for (const id of tested) expectVerdict(skill.mistaken(puzzle)[id], id);
            if (tested.some((id) => !testable.includes(id))) faults.push(['tests more than it says', puzzle]);
            const guessed = guess(puzzle, random);
            if (skill.isAnswer(puzzle, guessed)) expectVerdict(guessed, verdictOn(skill, puzzle, guessed));
            blind.guess.push(pays(guessed));
            blind.first.push(pays(first?.(puzzle)));
            blind.last.push(index > 0 && pays(skill.solve(set[index - 1].puzzle)));
          }
        }
        expect(faults.slice(0, 3)).toEqual([]);
        expect(new Set(sets.flat().map(({ puzzle }) => JSON.stringify(puzzle))).size).toBeGreaterThanOrEqual(20);
        for (const [rule, paid] of Object.entries(blind)) expect(share(paid, Boolean), rule).toBeLessThanOrEqual(1 / 3);
      });

      test.each(testable)('a set with the focus %s tests it four times, and its answers are not all alike', (focus) => {
        for (const set of setsOf(game, skill, { difficulty, focus }, SETS / 6)) {
          expect(set.filter(({ tested }) => tested.includes(focus)).length).toBeGreaterThanOrEqual(4);
          expect(new Set(set.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(6);
          const answers = set.map(({ puzzle }) => keyOf(skill, skill.solve(puzzle)));
          expect(
            Math.max(...answers.map((answer) => answers.filter((other) => other === answer).length)),
          ).toBeLessThanOrEqual(4);
        }
      });
    });
  }
}

/** A seed must give the same set in every later release. Golden runs are never recorded again; fields may be added. */
export function checkGolden(game, golden) {
  test.each(golden)('the golden set $run.options plays as it always has', ({ run, puzzles, verdicts, result }) => {
    const session = openRun([game], run);
    const answers = session.steps.filter(({ move }) => move.type === 'answer');
    const firsts = answers.filter(({ before }, index) => answers[index - 1]?.before.number !== before.number);
    expect(firsts.map(({ before }) => before.puzzle)).toMatchObject(puzzles);
    expect(answers.map(({ events: [judged] }) => judged.mistake ?? judged.correct)).toEqual(verdicts);
    expect(session.result).toMatchObject(result);
  });
}

/** Plays a set through. `child` gives a move, or nothing for the right answer. */
export function playSet(game, seed, options, child = () => undefined) {
  const session = new Session(game, seed, options);
  for (let refusals = 0; !session.result; ) {
    const { puzzle } = session.view;
    const skill = game.trail.skills.find(({ id }) => id === puzzle.skill);
    const move = (refusals < 20 && child({ skill, session, puzzle })) || {
      type: 'answer',
      answer: skill.solve(puzzle),
    };
    refusals = session.play(move).ok ? 0 : refusals + 1;
  }
  return session;
}

/** Simulated children, who play a set and then twice what `next` offers. */
export function checkChildren(game, trials) {
  const stops = game.trail.skills
    .filter((skill) => !skill.hunt)
    .flatMap((skill) => difficulties.map((difficulty) => ({ skill, difficulty })));
  const answer = (given) => given !== undefined && { type: 'answer', answer: given };

  function outcomes(starts, each, childFor) {
    return starts.flatMap((start, place) =>
      Array.from({ length: each }, (_, index) => {
        const seed = `${place} ${index}`;
        const child = childFor(start, streamsOf(seed)('child'));
        const sessions = [playSet(game, seed, { skills: [start.skill.id], difficulty: start.difficulty }, child)];
        const assessed = () =>
          assessRuns(
            [game],
            sessions.map((session) => session.toJSON()),
          );
        for (const more of ['b', 'c']) sessions.push(playSet(game, seed + more, assessed().next.options, child));
        return { ...start, ...assessed(), results: sessions.map(({ result }) => result) };
      }),
    );
  }

  test('a child who makes one mistake 85% of the time has that habit 9 times in 10', () => {
    const starts = stops.flatMap((stop) =>
      testableBy(stop.skill, stop)
        .filter((id) => (stop.skill.habits ?? stop.skill.mistakes).includes(id))
        .map((mistake) => ({ ...stop, mistake })),
    );
    const found = outcomes(
      starts,
      SETS / 12,
      ({ skill: own, mistake }, random) =>
        ({ skill, session, puzzle }) =>
          skill === own &&
          session.view.tries === 0 &&
          random.int(1, 100) <= 85 &&
          answer(skill.mistaken(puzzle)[mistake]),
    );
    const hasIt = ({ habits, skill, mistake }) =>
      habits.some((habit) => habit.skill === skill.id && habit.mistake === mistake);
    expect(share(found, hasIt)).toBeGreaterThanOrEqual(0.9);
  });

  test('a child who slips one time in ten has a habit at most 1 time in 50', () => {
    const found = outcomes(
      stops,
      SETS / 12,
      (_, random) =>
        ({ skill, puzzle }) =>
          random.int(1, 10) === 1 && answer(trials[skill.id].guess(puzzle, random)),
    );
    expect(share(found, ({ habits }) => habits.length > 0)).toBeLessThanOrEqual(1 / 50);
  });

  test('a child who guesses has a habit at most 1 time in 10, and five of six in at most 1 set in 50', () => {
    const found = outcomes(
      stops,
      SETS / 12,
      (_, random) =>
        ({ skill, puzzle }) =>
          answer(trials[skill.id].guess(puzzle, random)),
    );
    expect(share(found, ({ habits }) => habits.length > 0)).toBeLessThanOrEqual(1 / 10);
    expect(
      share(
        found.flatMap(({ results }) => results),
        ({ alone }) => alone >= 5,
      ),
    ).toBeLessThanOrEqual(1 / 50);
  });

  test('a child who copies every hint is never secure', () => {
    const found = outcomes(
      stops,
      1,
      () =>
        ({ session }) =>
          session.lastHint()?.move ?? { type: 'hint' },
    );
    expect(new Set(found.flatMap(({ standings }) => standings.map(({ standing }) => standing)))).toEqual(
      new Set(['not-yet']),
    );
  });
}
