// What a child should practise next.

import * as v from 'valibot';
import { type Difficulty, difficulties, type Game, isCoaching } from '../../engine/game.ts';
import type { Session } from '../../engine/session.ts';
import { habitsIn, type Knowledge, standingAt } from './knowledge.ts';
import type { SetOptions } from './options.ts';
import { isSetGame, type SetGame, type SetTypes } from './set.ts';
import { OTHER } from './skill.ts';

export interface NextSet {
  game: string;
  options: Pick<SetOptions, 'skills' | 'difficulty' | 'focus' | 'shapes'>;
}

type Options = NextSet['options'];

const canMeet = (game: SetGame, options: Options): boolean => v.is(game.options, options);

/** The commonest, and of two as common the one made last. */
function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item | undefined {
  const times = (item: Item): number => items.filter((other) => keyOf(other) === keyOf(item)).length;
  return [...new Map(items.map((item) => [keyOf(item), item])).values()].sort(
    (a, b) => times(b) - times(a) || items.lastIndexOf(b) - items.lastIndexOf(a),
  )[0];
}

/** The share of the puzzles that tested the focus which were right at once. */
function successOf({ options, steps }: Session<SetTypes>): number {
  const firsts = steps.flatMap(({ events: [event] }) =>
    event?.type === 'judged' && event.tested?.includes(options.focus ?? '') ? event : [],
  );
  return firsts.filter(({ correct }) => correct).length / Math.max(1, firsts.length);
}

function afterSet(
  game: SetGame,
  knowledge: Knowledge,
  latest: Session<SetTypes>,
  before?: Session<SetTypes>,
): Options | undefined {
  const made = latest.steps.flatMap(({ events: [event], before: { puzzle } }) =>
    event?.type === 'judged' && event.mistake && event.mistake !== OTHER
      ? { skill: puzzle.skill, mistake: event.mistake }
      : [],
  );
  const keyOf = ({ skill, mistake }: (typeof made)[number]): string => `${skill} ${mistake}`;
  const habits = habitsIn(knowledge, [game.trail]).map(keyOf);
  const chosen =
    commonest(
      made.filter((each) => habits.includes(keyOf(each))),
      keyOf,
    ) ?? commonest(made, keyOf);
  if (!chosen) return undefined;

  const { difficulty, shapes } = latest.options;
  const focus = chosen.mistake;
  const isOnIt = (set?: Session<SetTypes>): boolean =>
    set?.options.focus === focus && set.options.difficulty === difficulty;
  const isStuck =
    before &&
    isOnIt(before) &&
    isOnIt(latest) &&
    successOf(latest) <= successOf(before) &&
    standingAt(knowledge, chosen.skill, difficulty) !== 'secure';
  const strength = (isStuck && difficulties[difficulties.indexOf(difficulty) - 1]) || difficulty;
  const plain = { skills: [chosen.skill], difficulty: strength };
  return [{ ...plain, focus, ...(shapes && { shapes }) }, { ...plain, focus }, plain].find((options) =>
    canMeet(game, options),
  );
}

function afterGame(game: SetGame, knowledge: Knowledge, { game: { id }, steps }: Session): Options | undefined {
  const helps = game.trail.helps[id] ?? {};
  const made = steps.flatMap(({ events }) =>
    events.filter(isCoaching).flatMap(({ mistake }) => (mistake && helps[mistake] ? mistake : [])),
  );
  const help = helps[commonest(made, String) ?? ''];
  const sets = help
    ? difficulties.map((difficulty) => ({ ...help, difficulty })).filter((options) => canMeet(game, options))
    : [];
  return (
    sets.find(({ skills: [skill = ''], difficulty }) => standingAt(knowledge, skill, difficulty) !== 'secure') ??
    sets.at(-1)
  );
}

/** The trail's stops in order: every skill at one strength, and then at the next. */
export function stopsOf({ trail }: SetGame): { skill: string; difficulty: Difficulty }[] {
  return difficulties.flatMap((difficulty) => trail.skills.map(({ id }) => ({ skill: id, difficulty })));
}

function firstNotSecure(game: SetGame, knowledge: Knowledge): Options {
  const measured = game.trail.skills.filter((skill) => !skill.hunt).map(({ id }) => id);
  const stop = stopsOf(game).find(
    ({ skill, difficulty }) => measured.includes(skill) && standingAt(knowledge, skill, difficulty) !== 'secure',
  );
  return stop ? { skills: [stop.skill], difficulty: stop.difficulty } : { skills: measured, difficulty: 'hard' };
}

/** Whether a game is on this trail: its own sets, or one of its world's games. */
export const isOnTrail = (game: SetGame, id: string): boolean => id === game.id || Object.hasOwn(game.trail.helps, id);

/** The set that helps with the latest run's mistakes, if it held any. `before` is the run before it on this trail. */
export function setThatHelps(
  game: SetGame,
  knowledge: Knowledge,
  latest?: Session,
  before?: Session,
): NextSet | undefined {
  const asSet = (session?: Session): Session<SetTypes> | undefined =>
    session && isSetGame(session.game as Game) ? (session as unknown as Session<SetTypes>) : undefined;
  const set = asSet(latest);
  const options = set ? afterSet(game, knowledge, set, asSet(before)) : latest && afterGame(game, knowledge, latest);
  return options && { game: game.id, options };
}

export function nextSet(game: SetGame, knowledge: Knowledge, latest?: Session, before?: Session): NextSet {
  return setThatHelps(game, knowledge, latest, before) ?? { game: game.id, options: firstNotSecure(game, knowledge) };
}
