import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import type { Streams } from '../../../../engine/random.ts';
import { Session } from '../../../../engine/session.ts';
import { sum } from '../street.ts';
import { type HeistPolicy, heistBot, heistPolicies } from '../testing/heist.ts';
import { everyOutcome } from '../testing/luck.ts';
import { errorsFrom, playOut } from '../testing/play.ts';
import { endingOf } from './actions.ts';
import { grinchHeist } from './game.ts';
import { heistOdds } from './odds.ts';
import { act, playTurn, spin } from './turn.ts';
import type { HeistAction, HeistView, Position } from './types.ts';

const CHANCES = {
  easy: { best: '0.999531', sneak: '0.891691', grab: '0.062500', any: '0.570279' },
  medium: { best: '0.909885', sneak: '0.534871', grab: '0.000056', any: '0.165968' },
  hard: { best: '0.685052', sneak: '0.403151', grab: '0.000012', any: '0.085837' },
};

type Spread = Map<string, number>;

const positions = new Map<string, Position>();

/** Names a position by all but the clock and the order of the houses. */
function nameOf(position: Position) {
  const street = position.houses.filter((house) => house.present).map(({ noise, lit }) => noise + (lit ? '*' : ''));
  const name = endingOf(position) ?? `${street.sort()} ${position.suspicion} ${position.powerUps.toSorted()}`;
  if (!positions.has(name)) positions.set(name, { ...position, turnsLeft: 10 });
  return name;
}

function add(spread: Spread, name: string, chance: number) {
  spread.set(name, (spread.get(name) ?? 0) + chance);
}

/** One step of a Markov chain, whose transitions are found by playing `step` under every roll and spin. */
function chainOf(step: (position: Position, streams: Streams) => Position) {
  const transitions = new Map<string, Spread>([
    ['stolen', new Map([['stolen', 1]])],
    ['caught', new Map()],
  ]);
  function transitionsFrom(name: string) {
    const next: Spread = new Map();
    const from = positions.get(name) as Position;
    for (const [after, chance] of everyOutcome((streams) => step(from, streams))) add(next, nameOf(after), chance);
    transitions.set(name, next);
    return next;
  }
  return (spread: Spread) => {
    const next: Spread = new Map();
    for (const [name, chance] of spread) {
      for (const [to, share] of transitions.get(name) ?? transitionsFrom(name)) add(next, to, chance * share);
    }
    return next;
  };
}

const wheel = chainOf((position, streams) => spin(position, 1, streams).position);

/** A fixed policy ignores the clock, so its night is ten like steps. The solver has no part in this. */
function exactChance(start: Position, policy: HeistPolicy) {
  const choices = new Map<Position, HeistAction[]>();
  const action = chainOf((position, streams) => {
    const moves = choices.get(position) ?? heistPolicies[policy](position);
    choices.set(position, moves);
    return act(position, streams('bot').pick(moves), 1, streams).position;
  });
  let spread: Spread = new Map([[nameOf(start), 1]]);
  for (let turn = 1; turn <= 10; turn++) spread = wheel(action(spread));
  return spread.get('stolen') ?? 0;
}

const outcomesOf = (view: HeistView, move: HeistAction) =>
  everyOutcome((streams) => playTurn(view, move, streams).state);

describe.each(difficulties)('the heist on %s', { timeout: 120_000 }, (difficulty) => {
  const start = new Session(grinchHeist, 'any street', { difficulty }).view;

  test('best play has its exact chance', () => {
    expect(heistOdds(start)[0]?.winChance.toFixed(6)).toBe(CHANCES[difficulty].best);
  });

  test.each(['sneak', 'grab', 'any'] as const)('the policy "%s" has its exact chance', (policy) => {
    expect(exactChance(start, policy).toFixed(6)).toBe(CHANCES[difficulty][policy]);
  });

  test.each(['best', 'sneak', 'grab', 'any'] as const)('a seeded "%s" bot wins as often as it should', (policy) => {
    const chance = Number(CHANCES[difficulty][policy]);
    expect(errorsFrom(chance, 300, grinchHeist, difficulty, heistBot(policy))).toBeLessThan(3.5);
  });

  test('an action’s chance is the mean of the best chances that the rules lead to', () => {
    const best = (view: HeistView) => heistOdds(view)[0]?.winChance ?? Number(endingOf(view) === 'stolen');
    for (let night = 0; night < 10; night++) {
      for (const { before, move } of playOut(grinchHeist, `mean ${night}`, difficulty, heistBot('any')).steps) {
        const odds = heistOdds(before).find((each) => JSON.stringify(each.move) === JSON.stringify(move));
        const mean = sum(outcomesOf(before, move as HeistAction).map(([after, chance]) => chance * best(after)));
        expect(odds?.winChance).toBeCloseTo(mean, 12);
      }
    }
  });
});
