import type { Format } from '../../../../text/format.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';
import { type Part, type PlaceValuePuzzle, packed, totalOf, UNITS, type Unit } from '../../puzzles/place-value.ts';
import type { About } from './sentences.ts';

export interface PlaceValueSentences extends About<'dropped-zero' | 'wrong-order' | 'no-exchange' | 'added-counts'> {
  prompt: string;
  /** Such as "3 boxes". */
  goods(part: Part): string;
  /** Such as "3 boxes of 100". */
  sized(goods: string, unit: Unit): string;
  unpack(goods: string): string;
  holds(one: string, ten: string): string;
  nudge: string;
  nothing: string;
  onlyMakes(answer: number, goods: string): string;
  noneOf: Record<Unit, string>;
  inOrder: string;
  packInto(ten: string, one: string): string;
  notOne(one: string, unit: number): string;
  compare(answer: number, isTooFew: boolean): string;
  total(sum: string, total: number): string;
}

export function placeValueWords(
  say: PlaceValueSentences,
  { number, list }: Format,
): SkillWords<PlaceValuePuzzle, number> {
  const sized = (part: Part): string => (part.unit === 1 ? say.goods(part) : say.sized(say.goods(part), part.unit));
  const one = (unit: number): string => say.goods({ count: 1, unit: unit as Unit });
  return {
    ...say.about,
    prompt: () => say.prompt,
    describe: ({ parts }) => `${list(parts.map(sized))}.`,
    answer: (_, answer) => number(answer),
    nudge: () => say.nudge,
    explain({ parts }, { answer, correct, mistake }) {
      const top = Math.max(...parts.map(({ unit }) => unit));
      const heap = parts.find(({ count }) => count >= 10);
      const missing = UNITS.find((unit) => unit < top && !parts.some((part) => part.unit === unit));
      const trap = heap
        ? say.packInto(say.goods({ ...heap, count: 10 }), one(heap.unit * 10))
        : missing
          ? say.noneOf[missing]
          : say.inOrder;
      const sum = packed(answer)
        .filter(({ unit }) => unit <= answer)
        .map(({ count, unit }) => number(count * unit))
        .join(' + ');
      if (correct) return { line: say.total(sum, answer), why: [trap] };
      const built = packed(answer).filter(({ count }) => count > 0);
      const made = say.onlyMakes(answer, list(built.map(say.goods)) || say.nothing);
      if (mistake === 'added-counts') return { line: say.notOne(one(top), top), why: [made, say.nudge] };
      if (mistake === 'other') return { line: say.compare(answer, answer < totalOf(parts)), why: [made, trap] };
      return { line: trap, why: [made] };
    },
  };
}
