import { FOOTPRINTS, GIFT_ODDS, POWER_UPS, ROUNDS, STOPS_TO_WIN } from './actions.ts';
import type { GuardPowerUp, GuardView } from './types.ts';

// A stop is never worse than a miss, so a deal of footprints matters only by how many of them the best block, the
// best Double Block and the best Clue cover. The 8,008 deals of the longest street are a few dozen such kinds.

interface DealKind {
  block: number;
  doubleBlock: number;
  clue: number;
  /** How many of the equally likely ways to deal the footprints, one by one, are of this kind. */
  ways: number;
}

/** What is settled between rounds. The power-ups held are a set of bits. */
interface Position {
  played: number;
  stops: number;
  hand: number;
}

const BIT: Record<GuardPowerUp, number> = { clue: 1, 'double-block': 2 };
const HANDS = 4;

function kindsOfDeal(houses: number): DealKind[] {
  const kinds = new Map<number, DealKind>();
  // Deals house by house. `clue` is the most that a Clue at a house so far covers, and `asked` the most that one
  // covers at and below its house, to which any later house can add its own count.
  function deal(
    house: number,
    left: number,
    ways: number,
    most: number,
    next: number,
    asked: number,
    clue: number,
  ): void {
    if (house > houses) {
      const key = (most * (FOOTPRINTS + 1) + next) * (FOOTPRINTS + 1) + clue;
      const kind = kinds.get(key);
      if (kind) kind.ways += ways;
      else kinds.set(key, { block: most, doubleBlock: most + next, clue, ways });
      return;
    }
    let choose = 1;
    for (let count = left; count >= (house === houses ? left : 0); count--) {
      const second = Math.max(next, Math.min(most, count));
      const below = Math.max(asked, most + count);
      deal(house + 1, left - count, ways * choose, Math.max(most, count), second, below, Math.max(clue, asked + count));
      choose = (choose * count) / (left - count + 1);
    }
  }
  deal(1, FOOTPRINTS, 1, 0, 0, 0, 0);
  return [...kinds.values()];
}

/** Whole counts are summed and then divided, so a sure win is exactly 1. */
function mix(covered: number, possible: number, stopped: number, missed: number): number {
  return (covered * stopped + (possible - covered) * missed) / possible;
}

class Solver {
  private readonly kinds: DealKind[];
  private readonly deals: number;
  private readonly known = new Float64Array(ROUNDS * STOPS_TO_WIN * HANDS).fill(Number.NaN);

  constructor(houses: number) {
    this.kinds = kindsOfDeal(houses);
    this.deals = this.kinds.reduce((total, kind) => total + kind.ways, 0);
  }

  beforeGift({ played, stops, hand }: Position): number {
    if (stops >= STOPS_TO_WIN) return 1;
    if (stops + ROUNDS - played < STOPS_TO_WIN) return 0;
    const holding = (gift: number): number => this.beforeDeal({ played, stops, hand: hand | gift });
    return mix(1, GIFT_ODDS, (holding(BIT.clue) + holding(BIT['double-block'])) / 2, holding(0));
  }

  /** The chance after this round's stop and the best reward, and after its miss, with `hand` left unspent. */
  outcomes({ played, stops, hand }: Position): [stopped: number, missed: number] {
    const rewarded = POWER_UPS.map((reward) =>
      this.beforeGift({ played: played + 1, stops: stops + 1, hand: hand | BIT[reward] }),
    );
    return [Math.max(...rewarded), this.beforeGift({ played: played + 1, stops, hand })];
  }

  private beforeDeal(position: Position): number {
    const { played, stops, hand } = position;
    const cell = (played * STOPS_TO_WIN + stops) * HANDS + hand;
    if (Number.isNaN(this.known[cell])) {
      const spending = (bit: number): [number, number] =>
        (hand & bit) === bit ? this.outcomes({ played, stops, hand: hand ^ bit }) : [0, 0];
      const [block, doubleBlock, clue] = [spending(0), spending(BIT['double-block']), spending(BIT.clue)];
      let total = 0;
      for (const kind of this.kinds) {
        const best = Math.max(
          mix(kind.block, FOOTPRINTS, block[0], block[1]),
          mix(kind.doubleBlock, FOOTPRINTS, doubleBlock[0], doubleBlock[1]),
          mix(kind.clue, FOOTPRINTS, clue[0], clue[1]),
        );
        total += kind.ways * best;
      }
      this.known[cell] = total / this.deals;
    }
    return this.known[cell] as number;
  }
}

const solvers = new Map<number, Solver>();

function solverFor({ footprints }: GuardView): Solver {
  const solver = solvers.get(footprints.length) ?? new Solver(footprints.length);
  solvers.set(footprints.length, solver);
  return solver;
}

function positionOf({ stopped, stops, powerUps }: GuardView): Position {
  return { played: stopped.length, stops, hand: powerUps.reduce((bits, powerUp) => bits | BIT[powerUp], 0) };
}

/** The exact chance of saving Christmas with perfect play, before the next round's gift and footprints. */
export function chanceBetweenRounds(view: GuardView): number {
  return solverFor(view).beforeGift(positionOf(view));
}

/** The same, when this round's block stops him `covered` times in `possible` and the view's power-ups are kept. */
export function chanceWithBlock(view: GuardView, covered: number, possible: number): number {
  return mix(covered, possible, ...solverFor(view).outcomes(positionOf(view)));
}
