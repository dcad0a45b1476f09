import { CAUGHT_AT, DIE_FACES, HASTE_NOISE, HIDE_CALM, LIGHT_NOISE, SNEAK_FACES, TURNS } from './actions.ts';
import type { HeistPowerUp, Position } from './types.ts';
import { WHEEL, WHEEL_COUNTS, WHEEL_FINDS } from './wheel.ts';

// Houses of one noise are interchangeable, so a street is only the sorted noises of the houses that hold a present.
// Each street has a table of the chance of winning just before the wheel is spun, built from those of shorter streets.

/** Indexed by `cell`. */
type Table = Float64Array;

/** The second house of a Double Sack, and how many of its noise the first leaves to choose from. */
interface Pair {
  noise: number;
  houses: number;
  table: Table;
}

/** The houses of one noise, and the tables of the streets that taking from them leaves. */
interface Kind {
  noise: number;
  houses: number;
  afterOne: Table;
  afterPair: Pair[];
}

/** The power-ups held are a set of bits. */
const BIT: Record<HeistPowerUp, number> = { suit: 1, sack: 2 };
const HANDS = 4;
const DARK = -1;

const SLICES = WHEEL_COUNTS.map(({ event, slices, suspicion }) => {
  const found = WHEEL_FINDS[event];
  return { slices, suspicion, light: event === 'light', found: found ? BIT[found] : 0 };
});

const cell = (turnsLeft: number, suspicion: number, hand: number): number =>
  (turnsLeft * CAUGHT_AT + suspicion) * HANDS + hand;

const read = (table: Table, turnsLeft: number, suspicion: number, hand: number): number =>
  suspicion >= CAUGHT_AT ? 0 : (table[cell(turnsLeft, suspicion, hand)] as number);

const tables = new Map<string, Table>();

function tableOf(street: readonly number[]): Table {
  const key = street.join();
  const table = tables.get(key) ?? solve(street);
  tables.set(key, table);
  return table;
}

/** Each way to take one house from a street. */
function takings(street: readonly number[]): { noise: number; houses: number; rest: number[] }[] {
  return [...new Set(street)].map((noise) => ({
    noise,
    houses: street.filter((each) => each === noise).length,
    rest: street.filter((_, index) => index !== street.indexOf(noise)),
  }));
}

function kindsOf(street: readonly number[]): Kind[] {
  return takings(street).map(({ noise, houses, rest }) => ({
    noise,
    houses,
    afterOne: tableOf(rest),
    afterPair: takings(rest).map((next) => ({ noise: next.noise, houses: next.houses, table: tableOf(next.rest) })),
  }));
}

/**
 * The chance after the best action, which leaves `left` turns, when a house of noise `lit` has its light on.
 * Less suspicion never hurts, so the light counts only when no dark house of that noise is left to take.
 */
function bestAction(table: Table, kinds: Kind[], left: number, suspicion: number, hand: number, lit: number): number {
  const failed = (DIE_FACES - SNEAK_FACES) * read(table, left, suspicion, hand);
  let best = read(table, left, Math.max(0, suspicion - HIDE_CALM), hand);
  for (let index = 0; index < kinds.length; index++) {
    const { noise, houses, afterOne, afterPair } = kinds[index] as Kind;
    const raised = suspicion + noise + (noise === lit && houses === 1 ? LIGHT_NOISE : 0);
    const sneak = (SNEAK_FACES * read(afterOne, left, raised, hand) + failed) / DIE_FACES;
    best = Math.max(best, sneak, read(afterOne, left, raised + HASTE_NOISE, hand));
    if (hand & BIT.suit) best = Math.max(best, read(afterOne, left, suspicion, hand ^ BIT.suit));
    for (let other = 0; hand & BIT.sack && other < afterPair.length; other++) {
      const pair = afterPair[other] as Pair;
      const sacked = raised + pair.noise + (pair.noise === lit && pair.houses === 1 ? LIGHT_NOISE : 0) + HASTE_NOISE;
      best = Math.max(best, read(pair.table, left, sacked, hand ^ BIT.sack));
    }
  }
  return best;
}

/** The chance as a turn begins, by suspicion and hand: with every house dark, and summed over each house being lit. */
const dark: Table = new Float64Array(CAUGHT_AT * HANDS);
const lit: Table = new Float64Array(CAUGHT_AT * HANDS);

function chooseActions(table: Table, kinds: Kind[], left: number): void {
  for (let suspicion = 0; suspicion < CAUGHT_AT; suspicion++) {
    for (let hand = 0; hand < HANDS; hand++) {
      const inTheDark = bestAction(table, kinds, left, suspicion, hand, DARK);
      let total = 0;
      for (let index = 0; index < kinds.length; index++) {
        const { noise, houses } = kinds[index] as Kind;
        const avoidable = houses > (hand & BIT.sack ? 2 : 1);
        total += houses * (avoidable ? inTheDark : bestAction(table, kinds, left, suspicion, hand, noise));
      }
      dark[cell(0, suspicion, hand)] = inTheDark;
      lit[cell(0, suspicion, hand)] = total;
    }
  }
}

/** Whole counts are summed and then divided, so a sure win is exactly 1. */
function spinWheel(table: Table, houses: number, turnsLeft: number): void {
  for (let suspicion = 0; suspicion < CAUGHT_AT; suspicion++) {
    for (let hand = 0; hand < HANDS; hand++) {
      let total = 0;
      for (let index = 0; index < SLICES.length; index++) {
        const event = SLICES[index] as (typeof SLICES)[number];
        const after = Math.max(0, suspicion + event.suspicion);
        const chance = event.light ? read(lit, 0, after, hand) / houses : read(dark, 0, after, hand | event.found);
        total += event.slices * chance;
      }
      table[cell(turnsLeft, suspicion, hand)] = total / WHEEL.length;
    }
  }
}

function solve(street: readonly number[]): Table {
  const table = new Float64Array(cell(TURNS, 0, 0));
  if (street.length === 0) return table.fill(1);
  const kinds = kindsOf(street);
  for (let turnsLeft = 1; turnsLeft < TURNS; turnsLeft++) {
    chooseActions(table, kinds, turnsLeft - 1);
    spinWheel(table, street.length, turnsLeft);
  }
  return table;
}

function streetOf({ houses }: Position): number[] {
  return houses.flatMap((house) => (house.present ? [house.noise] : [])).sort((a, b) => a - b);
}

/** The exact chance of winning with perfect play, from between an action and the wheel. */
export function chanceBeforeWheel(position: Position): number {
  const hand = position.powerUps.reduce((bits, powerUp) => bits | BIT[powerUp], 0);
  return read(tableOf(streetOf(position)), position.turnsLeft, position.suspicion, hand);
}

/** Short jobs for a screen's idle time. Run in order, they leave no move any solving to wait for. */
export function heistWarmUps(position: Position): (() => void)[] {
  const street = streetOf(position);
  return street.map((_, index) => () => void tableOf(street.slice(0, index + 1)));
}
