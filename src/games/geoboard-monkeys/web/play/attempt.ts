import type { Step } from '../../../../engine/session.ts';
import type { Beat } from '../../../../web/ui/presenter.ts';
import { type Point, without } from '../../rules/board.ts';
import { SMALLEST_TROOP } from '../../rules/game.ts';
import { type Judgement, judge, winsRound } from '../../rules/judge.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { samePlacement } from '../board/placement.ts';
import { joining, sounds } from '../sounds.ts';
import type { GeoboardWords } from '../words.ts';

/** One press of Generate, and what came of it. */
export interface Attempt {
  judgement: Judgement;
  /** The round as it stood before the press. */
  goal: GeoboardTypes['view'];
  /** The bananas, if it won the round. */
  prize?: number;
  /** The tree that the eagle took a monkey from. */
  taken?: Point;
  /** The monkeys left on the trees. A friend takes the lost one's place, if one is waiting. */
  standing: readonly Point[];
}

export function attemptOf({ move, events, before, after }: Step<GeoboardTypes>): Attempt | undefined {
  const [judgement, outcome] = events;
  if (judgement?.type !== 'verdict') return undefined;
  const taken = outcome?.type === 'monkey-taken' ? outcome.from : undefined;
  return {
    judgement,
    goal: before,
    prize: outcome?.type === 'round-won' ? outcome.bananas : undefined,
    taken,
    standing: taken && move.monkeys.length > after.monkeysLeft ? without(move.monkeys, [taken]) : move.monkeys,
  };
}

/** This round's last attempt, if the board is as it left it and would only fail again. */
export function triedAlready(steps: readonly Step<GeoboardTypes>[], monkeys: readonly Point[]): Attempt | undefined {
  const step = steps.filter(({ move }) => move.type === 'generate').pop();
  const attempt = step && attemptOf(step);
  if (!attempt || attempt.prize || !samePlacement(attempt.standing, monkeys)) return undefined;
  // The eagle may have taken the one monkey too many.
  return winsRound(judge(monkeys, attempt.goal), attempt.goal) ? undefined : attempt;
}

/** All that the show and the marks tell, in words. */
export function narration({ judgement, goal, prize, taken, standing }: Attempt, words: GeoboardWords): string[] {
  const { title, lines } = words.explain(judgement, goal, standing.length);
  const outcome = prize ? [words.roundWon(prize)] : taken ? [words.monkeyTaken(goal.monkeysLeft - 1)] : [];
  return [title, ...lines, ...outcome];
}

export type Scene = 'join' | 'fill' | 'puzzled' | 'bananas' | 'break' | 'act' | 'swoop' | 'grab' | 'carry';

export function joinMs({ sides }: Judgement): number {
  return Math.min(1300, sides.length * 200);
}

/** A won round, and the game's last move, stay on show until the player goes on. */
export function beatsOf(step: Step<GeoboardTypes>): Beat<Scene | 'over'>[] {
  const attempt = attemptOf(step) as Attempt;
  const isOver = attempt.prize !== undefined || step.after.monkeysLeft < SMALLEST_TROOP;
  return [...showOf(attempt), ...(isOver ? [{ scene: 'over' as const }] : [])];
}

function showOf({ judgement, prize, taken }: Attempt): Beat<Scene>[] {
  const ms = joinMs(judgement);
  const join: Beat<Scene> = { scene: 'join', ms: ms + 200, sound: joining(judgement.sides.length, ms) };
  if (prize) {
    return [
      join,
      { scene: 'fill', ms: 900, sound: sounds.fill },
      { scene: 'puzzled', ms: 1100, sound: sounds.puzzled },
      { scene: 'bananas', ms: 1000, sound: sounds.bananas },
    ];
  }
  const act: Beat<Scene> = { scene: 'act', ms: 1800, sound: sounds.hint };
  if (!taken) return [join, act];
  return [
    join,
    { scene: 'break', ms: 400, sound: sounds.break },
    act,
    { scene: 'swoop', ms: 600, sound: sounds.swoop },
    { scene: 'grab', ms: 600 },
    { scene: 'carry', ms: 1000, sound: sounds.carry },
  ];
}
