import type { Family } from '../rules/families.ts';
import type { Figure } from '../rules/figure.ts';
import type { Judgement } from '../rules/judge.ts';
import { cornerCounts, type Goal } from '../rules/shapes.ts';
import type { Sentences } from './en/sentences.ts';

/** What to say of an attempt, in the order to say it. */
export interface Explanation {
  title: string;
  /** The one sentence that goes with the acting out. A screen keeps the rest for whoever asks why. */
  gist: string;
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
type Broad = keyof Sentences['special'];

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

function mistakeReasoning(say: Sentences, judgement: Judgement, goal: Goal, standing: number): Reasoning {
  const { shape, outline, flat, sides, families, area } = judgement;
  const wanted = cornerCounts[shape];
  const flatMonkeys = families.length > 0 && flat.length > 0 && say.flat(flat);
  switch (judgement.mistake) {
    case 'corner-count': {
      const extra = standing - wanted;
      return {
        title: 'wrong',
        why: [say.needsMonkeys(shape, wanted), say.monkeysPlaced(outline.length), flatMonkeys],
        advice: extra === 0 ? undefined : say.advice[extra > 0 ? 'remove' : 'add'](Math.abs(extra)),
      };
    }
    case 'flat-corner': {
      const corners = families.length > 0 ? say.cornersBuilt(sides.length) : say.noCorners;
      return { title: 'wrong', why: [flatMonkeys, say.needsCorners(shape, wanted), corners], advice: say.advice.turn };
    }
    case 'not-parallel':
      return {
        title: 'wrong',
        why: [
          say[shape === 'trapezoid' ? 'needsOnePair' : 'needsTwoPairs'](shape),
          families.includes('trapezoid') ? say.onePairBuilt : say.noPairBuilt,
        ],
        advice: shape === 'trapezoid' ? say.advice.onePair : say.advice.twoPairs,
      };
    case 'unequal-sides': {
      const advice = wanted === 4 ? say.advice.fourEqual : say.advice.twoEqual;
      return { title: 'close', why: [say.needsEqual(shape, wanted === 4 ? 4 : 2)], showsLengths: true, advice };
    }
    case 'no-right-angle':
      return {
        title: 'close',
        why: [shape === 'square' ? say.leaningSquare : say.noRightAngle],
        advice: say.advice.rightAngle,
      };
    case 'equal-sides':
      return { title: 'close', why: [say.equalSides], showsLengths: true, advice: say.advice.noneEqual };
    default: {
      const asked = goal.area ?? area;
      const advice = asked > area ? say.advice.grow(asked - area) : say.advice.shrink(area - asked);
      return { title: 'size', why: [say.wrongArea(area, asked)], advice };
    }
  }
}

function reasoning(say: Sentences, judgement: Judgement, goal: Goal, standing: number): Reasoning {
  const { verdict, shape, area, families } = judgement;
  if (verdict === 'wrong') return mistakeReasoning(say, judgement, goal, standing);
  const areaNote = goal.area !== undefined && (area === goal.area ? say.hasArea(area) : say.wrongArea(area, goal.area));
  if (verdict === 'correct') {
    return { title: 'correct', why: [say.has[shape], areaNote], advice: praise(say, judgement) };
  }
  const [broad, built] = [shape as Broad, families[0] as Family];
  const why = [say.special[broad](built), areaNote];
  if (goal.specialCases === 'accept') return { title: 'accepted', why, advice: undefined };
  return { title: 'special', why, advice: say.advice[broad] };
}

function gistOf(say: Sentences, judgement: Judgement, goal: Goal, standing: number): string {
  const { shape, verdict, mistake, families, flat, area } = judgement;
  const { gist } = say;
  const wanted = cornerCounts[shape];
  if (verdict === 'correct') return praise(say, judgement) ?? say.has[shape];
  switch (mistake) {
    case 'corner-count':
      return standing === wanted ? gist.spareTaken : gist.count(shape, wanted, standing);
    case 'flat-corner':
      return families.length > 0 ? gist.flat(flat.length) : say.inLine;
    case 'not-parallel':
      return gist.notParallel;
    case 'unequal-sides':
      return wanted === 4 ? gist.fourUnequal(shape) : gist.noneEqual;
    case 'no-right-angle':
      return gist.noRightAngle;
    case 'equal-sides':
      return gist.twoEqual;
    case 'wrong-area':
      return gist.area(area, goal.area ?? area);
    default:
      if (goal.specialCases === 'accept') return gist.counts(families[0] as Family, shape);
      if (shape === 'trapezoid') return gist.twoPairs;
      return families.includes('rectangle') ? gist.lean(families[0] as Family) : gist.stretch;
  }
}

/** What any three or more monkeys make. */
export function builtSentence(say: Sentences, figure: Figure, name: Family | undefined = figure.families[0]): string {
  if (!name) return say.inLine;
  if (name === 'quadrilateral' || name === 'dart') return say.builtUnfamiliar[name];
  return figure.tilted && (name === 'square' || name === 'rectangle') ? say.builtTilted(name) : say.built(name);
}

export function explanation(say: Sentences, judgement: Judgement, goal: Goal, standing: number): Explanation {
  const { title, why: reasons, showsLengths, advice } = reasoning(say, judgement, goal, standing);
  const built =
    judgement.verdict === 'correct' ? say.built(judgement.shape) : builtSentence(say, judgement, nameFor(judgement));
  const why = reasons.filter(Boolean).join(' ');
  const lengths = showsLengths ? say.lengths(judgement.sides.map(({ length }) => length)) : undefined;
  const lines = [built, why, lengths, advice].filter((line) => line !== undefined);
  return { title: say.titles[title], gist: gistOf(say, judgement, goal, standing), built, why, lengths, advice, lines };
}
