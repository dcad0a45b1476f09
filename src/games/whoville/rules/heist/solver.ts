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

/** A row runs on past being caught, where it is 0, so that noise can be added to an index with no check. */
const ROW = 2 * CAUGHT_AT;

const cell = (turnsLeft: number, hand: number, suspicion: number): number =>
  (turnsLeft * HANDS + hand) * ROW + suspicion;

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
 * The chance after the best action, when a house of noise `lit` has its light on. `at` is the cell of a failed sneak.
 * Less suspicion never hurts, so the light counts only when no dark house of that noise is left to take.
 */
function bestAction(table: Table, kinds: Kind[], at: number, hand: number, lit: number): number {
  const failed = (DIE_FACES - SNEAK_FACES) * (table[at] as number);
  let best = table[at - Math.min(at % ROW, HIDE_CALM)] as number;
  for (let index = 0; index < kinds.length; index++) {
    const { noise, houses, afterOne, afterPair } = kinds[index] as Kind;
    const raised = at + noise + (noise === lit && houses === 1 ? LIGHT_NOISE : 0);
    const sneak = (SNEAK_FACES * (afterOne[raised] as number) + failed) / DIE_FACES;
    const suit = hand & BIT.suit ? (afterOne[at - BIT.suit * ROW] as number) : 0;
    best = Math.max(best, sneak, afterOne[raised + HASTE_NOISE] as number, suit);
    for (let other = 0; hand & BIT.sack && other < afterPair.length; other++) {
      const pair = afterPair[other] as Pair;
      const sacked = raised + pair.noise + (pair.noise === lit && pair.houses === 1 ? LIGHT_NOISE : 0) + HASTE_NOISE;
      best = Math.max(best, pair.table[sacked - BIT.sack * ROW] as number);
    }
  }
  return best;
}

/** Room to work out the chances as one turn begins: with every house dark, and with one light on. */
const dark: Table = new Float64Array(HANDS * ROW);
const lit: Table = new Float64Array(HANDS * ROW);

function chooseActions(table: Table, kinds: Kind[], presents: number, turnsLeft: number, hand: number): void {
  const mostTaken = hand & BIT.sack ? 2 : 1;
  const row = cell(turnsLeft - 1, hand, 0);
  for (let suspicion = 0; suspicion < CAUGHT_AT; suspicion++) {
    const inTheDark = bestAction(table, kinds, row + suspicion, hand, DARK);
    let total = 0;
    for (let index = 0; index < kinds.length; index++) {
      const { noise, houses } = kinds[index] as Kind;
      total += houses * (houses > mostTaken ? inTheDark : bestAction(table, kinds, row + suspicion, hand, noise));
    }
    dark[hand * ROW + suspicion] = inTheDark;
    lit[hand * ROW + suspicion] = total / presents;
  }
}

/** Whole counts are summed and then divided, so a sure win is exactly 1. */
function spinWheel(table: Table, turnsLeft: number, hand: number): void {
  const row = cell(turnsLeft, hand, 0);
  for (let suspicion = 0; suspicion < CAUGHT_AT; suspicion++) {
    let total = 0;
    for (let index = 0; index < SLICES.length; index++) {
      const event = SLICES[index] as (typeof SLICES)[number];
      const after = (hand | event.found) * ROW + Math.max(0, suspicion + event.suspicion);
      total += event.slices * ((event.light ? lit : dark)[after] as number);
    }
    table[row + suspicion] = total / WHEEL.length;
  }
}

function solve(street: readonly number[]): Table {
  const table = new Float64Array(cell(TURNS, 0, 0));
  if (street.length === 0) return table.map((_, at) => Number(at % ROW < CAUGHT_AT));
  const kinds = kindsOf(street);
  // Two presents a turn is the most that he can take.
  for (let turnsLeft = Math.ceil(street.length / 2); turnsLeft < TURNS; turnsLeft++) {
    for (let hand = 0; hand < HANDS; hand++) chooseActions(table, kinds, street.length, turnsLeft, hand);
    for (let hand = 0; hand < HANDS; hand++) spinWheel(table, turnsLeft, hand);
  }
  return table;
}

function streetOf({ houses }: Position): number[] {
  return houses.flatMap((house) => (house.present ? [house.noise] : [])).sort((a, b) => a - b);
}

/** The exact chance of winning with perfect play, from between an action and the wheel. */
export function chanceBeforeWheel(position: Position): number {
  const hand = position.powerUps.reduce((bits, powerUp) => bits | BIT[powerUp], 0);
  return tableOf(streetOf(position))[cell(position.turnsLeft, hand, Math.min(position.suspicion, CAUGHT_AT))] as number;
}
