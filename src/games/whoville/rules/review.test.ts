import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import { Session } from '../../../engine/session.ts';
import { whovilleGuard } from './guard/game.ts';
import { grinchHeist } from './heist/game.ts';
import { rankActions } from './heist/odds.ts';
import { type Review, type Role, reviewOf } from './review.ts';
import { sum } from './street.ts';
import { guardBot, guardPolicies } from './testing/guard.ts';
import { heistBot } from './testing/heist.ts';
import { playOut } from './testing/play.ts';

function reviewed<T extends Role>({ steps, result }: Session<T>) {
  return reviewOf(steps, result?.outcome ?? 'lost') as Review<Role>;
}

const HINT = { type: 'hint' };

const nights = difficulties.flatMap((difficulty) =>
  Array.from({ length: 20 }, (_, night) => [`review ${night}`, difficulty] as const),
);

describe.each([
  [
    'heist',
    (best: boolean) => nights.map((night) => reviewed(playOut(grinchHeist, ...night, heistBot(best ? 'best' : 'any')))),
  ],
  [
    'watch',
    (best: boolean) =>
      nights.map((night) => reviewed(playOut(whovilleGuard, ...night, guardBot(best ? 'best' : 'anyMove')))),
  ],
])('a review of the %s', (_, play) => {
  const perfect = play(true);
  const careless = play(false);

  test('adds up in whole points, move by move, turn by turn and in all', () => {
    for (const review of [...perfect, ...careless]) {
      const moves = review.turns.flatMap((turn) => turn.moves);
      const parts = [review, ...review.turns, ...moves];
      const isSound = ({ before, choice, luck, after }: (typeof parts)[number]) =>
        [before, choice, luck].every(Number.isInteger) && choice <= 0 && before + choice + luck === after;
      expect(parts.filter((part) => !isSound(part))).toEqual([]);
      expect(moves.map((move) => move.before)).toEqual([
        review.before,
        ...moves.slice(0, -1).map((move) => move.after),
      ]);
      expect(sum(moves.map((move) => move.choice))).toBe(review.choice);
      expect(review.after).toBe(review.verdict.startsWith('won') ? 100 : 0);
      expect(review.turns.map(({ turn }) => turn)).toEqual(review.turns.map((_, index) => index + 1));
    }
  });

  test('puts all of a perfect night down to luck, won or lost', () => {
    expect(perfect.filter((review) => review.choice !== 0 || review.costliest)).toEqual([]);
    expect(new Set(perfect.map((review) => review.verdict))).toEqual(new Set(['won-well', 'lost-by-luck']));
  });

  test('names the costliest turn of a night with a mistake, and never says that it was chosen well', () => {
    const mistaken = careless.filter((review) => review.turns.some((turn) => turn.weakest.mistake));
    expect(new Set(mistaken.map((review) => review.verdict))).toEqual(new Set(['won-by-luck', 'lost-by-choice']));
    for (const { costliest, turns } of mistaken) {
      expect(costliest?.choice).toBe(Math.min(...turns.map((turn) => turn.choice)));
      expect(costliest?.weakest.best).not.toEqual(costliest?.weakest.move);
    }
  });
});

test('an easy heist starts at 99%, since it is not certain', () => {
  expect(reviewed(playOut(grinchHeist, 'nearly', 'easy', heistBot('best')))).toMatchObject({ before: 99, luck: 1 });
});

test('only a move that could not but fill the meter is fatal, not a roll or a spin that did', () => {
  const caught = nights
    .map((night) => playOut(grinchHeist, ...night, heistBot('any')))
    .filter(({ result }) => result?.ending === 'caught')
    .map((session) => reviewed(session).turns.map((turn) => turn.weakest));
  const causes = caught.map((moves) => {
    expect(moves.slice(0, -1).filter((move) => move.fatal)).toEqual([]);
    const { move, events, fatal, before } = moves.at(-1) as (typeof moves)[number];
    const cause = events.some(({ type }) => type === 'spun') ? 'wheel' : move.type === 'sneak' ? 'die' : 'choice';
    expect(fatal).toBe(cause === 'choice' && before > 0);
    return cause;
  });
  expect(new Set(causes)).toEqual(new Set(['wheel', 'die', 'choice']));
});

test('walking into capture is no good choice, however slim the chance was', () => {
  const givesUp = (view) => {
    const ranked = rankActions(view);
    return ranked[0].winChance < 0.04 ? ranked[ranked.length - 1].move : ranked[0].move;
  };
  const verdicts = Array.from({ length: 100 }, (_, night) => playOut(grinchHeist, `slim ${night}`, 'hard', givesUp))
    .map(reviewed)
    .filter(({ turns }) => turns.at(-1)?.weakest.fatal)
    .map(({ verdict }) => verdict);
  expect(new Set(verdicts)).toEqual(new Set(['lost-by-choice']));
});

test('hints change no figure, and a copied hint is not praised as the child’s own choice', () => {
  const session = playOut(grinchHeist, 'hinted', 'hard', heistBot('best'));
  const saved = session.toJSON();
  const own = reviewed(session);
  const hinted = reviewed(openRun([grinchHeist], { ...saved, moves: saved.moves.flatMap((move) => [HINT, move]) }));
  const figures = ({ turns }) => turns.map(({ before, choice, luck, after }) => [before, choice, luck, after]);
  expect(figures(hinted)).toEqual(figures(own));
  expect([own.verdict, hinted.verdict]).toEqual(['won-well', 'won-with-hints']);
  expect(new Set(hinted.turns.map((turn) => turn.weakest.grade))).toEqual(new Set(['hinted']));
});

test('in the watch, a block that a hint named is not measured after a Clue, and any other is', () => {
  const measured = { block: new Set(), clue: new Set() };
  for (const [seed, difficulty] of nights) {
    const session = new Session(whovilleGuard, seed, { difficulty });
    while (!session.result) {
      session.play(HINT);
      const { move } = session.lastHint();
      const asks = move.type !== 'take' && session.view.powerUps.includes('clue');
      if (asks) session.play({ type: 'clue', house: 2 });
      const { events } = session.play(guardBot('best')(session.view, { pick: ([best]) => best }));
      const isMeasured = events.at(-1).skill !== undefined;
      if (asks) measured[move.type].add(isMeasured);
      else expect(isMeasured).toBe(false);
    }
  }
  expect([[...measured.block], measured.clue.has(true)]).toEqual([[false], true]);
});

test('the watch counts stops as its levels, so ten misses are none', () => {
  const leastLikely = (view) =>
    view.phase === 'reward'
      ? guardPolicies.most(view)[0]
      : { type: 'block', houses: [view.footprints.indexOf(Math.min(...view.footprints)) + 1] };
  const watches = nights.map((night) => playOut(whovilleGuard, ...night, leastLikely));
  expect(watches.map(({ levels }) => levels)).toEqual(watches.map(({ result }) => result.stops));
  expect(watches.map(({ levels }) => levels)).toContain(0);
});
