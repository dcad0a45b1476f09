import type { Point } from '../rules/board.ts';
import type { Family } from '../rules/families.ts';
import type { Figure, Length } from '../rules/figure.ts';
import type { HintStep } from '../rules/hint-steps.ts';
import type { Judgement } from '../rules/judge.ts';
import { cornerCounts, type Goal, type Shape } from '../rules/shapes.ts';

/** What to say of an attempt, in the order to say it. */
export interface Explanation {
  title: string;
  /** What the monkeys made. */
  built: string;
  /** Why that is, or is not, the shape asked for. */
  why: string;
  /** The only numbers in it are the sides' lengths, in the order of `sides`, so a screen can color them. */
  lengths?: string;
  /** What to try next or, after a win, praise. */
  advice?: string;
  /** All the sentences after the title. */
  lines: string[];
}

/** The shapes that have special cases. */
type Broad = 'rhombus' | 'parallelogram' | 'trapezoid';

/** One language's sentences. Which of them are true of a shape is decided here, once for every language. */
export interface Sentences {
  titles: Record<'correct' | 'accepted' | 'special' | 'close' | 'wrong' | 'size', string>;
  built(family: Family, tilted: boolean): string;
  inLine: string;
  lengths(lengths: readonly Length[]): string;
  has: Record<Shape, string>;
  hasArea(area: number): string;
  praise: Record<'tilted' | 'dented' | 'uneven', (shape: Shape) => string> & { also(family: Family): string };
  needsMonkeys(shape: Shape, count: number): string;
  monkeysPlaced(count: number): string;
  flat(monkeys: readonly Point[]): string;
  cornersShort(shape: Shape, wanted: number, built: number): string;
  notParallel(shape: Shape, pairs: number): string;
  unequalSides(shape: Shape): string;
  noRightAngle(shape: Shape): string;
  equalSides: string;
  wrongArea(built: number, wanted: number): string;
  special(shape: Broad, built: Family): string;
  advice: {
    add(count: number): string;
    remove(count: number): string;
    resize(by: number): string;
    lessSpecial(shape: Broad): string;
  } & Record<'turn' | 'onePair' | 'twoPairs' | 'fourEqual' | 'twoEqual' | 'rightAngle' | 'noneEqual', string>;
  hint: {
    ready: string;
    definition(shape: Shape): string;
    which(from: Point): string;
    move(from: Point, to: Point): string;
    add(to: Point): string;
    remove(from: Point): string;
  };
}

interface Reasoning {
  title: keyof Sentences['titles'];
  why: (string | false)[];
  showsLengths?: boolean;
  advice: string | undefined;
}

/** The name that matters for this round: a right triangle is called scalene when its sides are the point. */
function nameFor({ families, shape, mistake }: Judgement): Family | undefined {
  if (mistake === 'wrong-area' && families.includes('triangle')) return shape;
  const aboutSides = mistake === 'equal-sides' || mistake === 'unequal-sides';
  return aboutSides && families[0] === 'right-triangle' ? families[1] : families[0];
}

function praise(say: Sentences, { shape, families, dents, tilted, sides }: Judgement): string | undefined {
  if (dents.length > 0) return say.praise.dented(shape);
  if (sides.length > 4) return sides.every(({ equalGroup }) => equalGroup === 0) ? undefined : say.praise.uneven(shape);
  // A rhombus on its point is the textbook one.
  if (tilted && shape !== 'rhombus') return say.praise.tilted(shape);
  const other = families.find((family) => family !== shape && family.endsWith('-triangle'));
  return other && say.praise.also(other);
}

function mistakeReasoning(say: Sentences, judgement: Judgement, goal: Goal): Reasoning {
  const { shape, outline, flat, sides, families, area } = judgement;
  const wanted = cornerCounts[shape];
  const flatMonkeys = families.length > 0 && flat.length > 0 && say.flat(flat);
  switch (judgement.mistake) {
    case 'corner-count': {
      const extra = outline.length - wanted;
      return {
        title: 'wrong',
        why: [say.needsMonkeys(shape, wanted), say.monkeysPlaced(outline.length), flatMonkeys],
        advice: extra > 0 ? say.advice.remove(extra) : say.advice.add(-extra),
      };
    }
    case 'flat-corner': {
      const corners = families.length > 0 ? sides.length : 0;
      return { title: 'wrong', why: [flatMonkeys, say.cornersShort(shape, wanted, corners)], advice: say.advice.turn };
    }
    case 'not-parallel':
      return {
        title: 'wrong',
        why: [say.notParallel(shape, Number(families.includes('trapezoid')))],
        advice: shape === 'trapezoid' ? say.advice.onePair : say.advice.twoPairs,
      };
    case 'unequal-sides': {
      const advice = wanted === 4 ? say.advice.fourEqual : say.advice.twoEqual;
      return { title: 'close', why: [say.unequalSides(shape)], showsLengths: true, advice };
    }
    case 'no-right-angle':
      return { title: 'close', why: [say.noRightAngle(shape)], advice: say.advice.rightAngle };
    case 'equal-sides':
      return { title: 'close', why: [say.equalSides], showsLengths: true, advice: say.advice.noneEqual };
    default: {
      const asked = goal.area ?? area;
      return { title: 'size', why: [say.wrongArea(area, asked)], advice: say.advice.resize(asked - area) };
    }
  }
}

function reasoning(say: Sentences, judgement: Judgement, goal: Goal): Reasoning {
  const { verdict, shape, area, families } = judgement;
  if (verdict === 'wrong') return mistakeReasoning(say, judgement, goal);
  const areaNote = goal.area !== undefined && (area === goal.area ? say.hasArea(area) : say.wrongArea(area, goal.area));
  if (verdict === 'correct') {
    return { title: 'correct', why: [say.has[shape], areaNote], advice: praise(say, judgement) };
  }
  const [broad, built] = [shape as Broad, families[0] as Family];
  const why = [say.special(broad, built), areaNote];
  if (goal.specialCases === 'accept') return { title: 'accepted', why, advice: undefined };
  return { title: 'special', why, advice: say.advice.lessSpecial(broad) };
}

/** What any three or more monkeys make. */
export function builtSentence(say: Sentences, figure: Figure, name: Family | undefined = figure.families[0]): string {
  if (!name) return say.inLine;
  return say.built(name, figure.tilted && (name === 'square' || name === 'rectangle'));
}

export function explanation(say: Sentences, judgement: Judgement, goal: Goal): Explanation {
  const { title, why: reasons, showsLengths, advice } = reasoning(say, judgement, goal);
  const built =
    judgement.verdict === 'correct'
      ? say.built(judgement.shape, false)
      : builtSentence(say, judgement, nameFor(judgement));
  const why = reasons.filter(Boolean).join(' ');
  const lengths = showsLengths ? say.lengths(judgement.sides.map(({ length }) => length)) : undefined;
  const lines = [built, why, lengths, advice].filter((line) => line !== undefined);
  return { title: say.titles[title], built, why, lengths, advice, lines };
}

function failingProperty(say: Sentences, judgement: Judgement, goal: Goal): string {
  const { shape, outline, verdict } = judgement;
  const wanted = cornerCounts[shape];
  if (outline.length < wanted) return `${say.hint.definition(shape)} ${say.advice.add(wanted - outline.length)}`;
  const { built, why, lengths, advice } = explanation(say, judgement, goal);
  return (verdict === 'special-case' ? [built, advice] : [why, lengths]).filter(Boolean).join(' ');
}

export function hintSentence(say: Sentences, step: HintStep, goal: Goal): string {
  switch (step.type) {
    case 'ready':
      return say.hint.ready;
    case 'property':
      return failingProperty(say, step.judgement, goal);
    case 'which':
      return say.hint.which(step.from);
    case 'move':
      return say.hint.move(step.from, step.to);
    case 'add':
      return say.hint.add(step.to);
    case 'remove':
      return say.hint.remove(step.from);
  }
}
