import type { JSX } from 'preact';
import { culpritOf } from '../../puzzles/choices.ts';
import { hasNoLevelSide } from '../../puzzles/likeness.ts';
import { type SpotPuzzle, spot } from '../../puzzles/spot.ts';
import type { Point } from '../../rules/board.ts';
import { figureLabel } from '../../words/puzzles/spot.ts';
import { INK, Line } from '../art/draw.tsx';
import { Glow } from '../art/glow.tsx';
import { pathThrough, ringThrough } from '../board/spots.ts';
import { Turns } from './choices/acts.tsx';
import {
  type Choice,
  type ChoiceProps,
  type ChoiceScreen,
  ChoiceSheet,
  Choices,
  pickedIn,
  readChoice,
} from './choices/Choices.tsx';
import { Disproof, fitted, RuleMarks, uprightTurn } from './choices/proofs.tsx';
import { COLORS } from './trees/marks.tsx';

/** A forcefield, asleep or lit. Its corners are beaded, so that a shallow one is not missed. */
function Field({ outline, isLit }: { outline: readonly Point[]; isLit: boolean }): JSX.Element {
  const ring = ringThrough(outline);
  const beads = outline.map((corner) => `${pathThrough([corner])}h0`).join('');
  return (
    <>
      <path d={ring} fill={isLit ? '#6a3fe0' : '#d9ccff'} stroke={COLORS.shape} stroke-width={isLit ? 26 : 13} />
      {isLit && <Glow d={ring} weight={0.8} />}
      <Line d={beads} color="#3a2299" width={34} />
      <Line d={beads} color="#fff" width={16} />
    </>
  );
}

function choicesOf(props: ChoiceProps<SpotPuzzle>): Choice[] {
  const { puzzle, words, shown, hint } = props;
  const { shape, figures } = puzzle;
  const [right, picked] = [spot.solve(puzzle), pickedIn(props)];
  const culprit = shown && culpritOf(right, shown.answer);
  // One that was left out is marked alike with one that the child knew.
  const known = culprit !== undefined && right.includes(culprit) ? shown?.answer[0] : undefined;

  return figures.map((ring, index) => {
    const figure = fitted(ring);
    const label = figureLabel(words.say, ring, index);
    const field = <Field outline={figure.outline} isLit={picked.includes(index) && index !== culprit} />;
    const marked = (wait: number, turned?: number): JSX.Element => (
      <>
        {field}
        <RuleMarks shape={shape} figure={figure} wait={wait} turned={turned} />
      </>
    );
    if (index === culprit && !right.includes(index)) {
      const picture = (
        <Disproof shape={shape} figure={figure} ring={ring}>
          {field}
        </Disproof>
      );
      return { label, picture, verdict: false };
    }
    if (index === culprit || (shown?.correct && right.includes(index))) {
      const turns = hasNoLevelSide(ring) && (shown?.mistake === 'upright-only' || shown?.isSolution);
      if (!turns) return { label, picture: marked(0.2), verdict: true };
      const by = uprightTurn(shape, figure);
      const picture = (
        <Turns by={by} trace={ringThrough(figure.outline)}>
          {marked(1, by)}
        </Turns>
      );
      return { label, picture, verdict: true };
    }
    const isExample = hint?.step === 'answer' || (hint && index === right[0]);
    return { label, picture: isExample || index === known ? marked(0.2) : field, isCompared: index === known };
  });
}

export const screen: ChoiceScreen<SpotPuzzle> = {
  Board: (props) => <Choices of={props} choices={choicesOf(props)} />,
  Figure(props) {
    const { puzzle, words, marked } = props;
    const choices = puzzle.figures.map((ring, index) => {
      const figure = fitted(ring);
      const picture = (
        <>
          <path d={ringThrough(figure.outline)} fill="#22223b1c" stroke={INK} stroke-width="13" />
          {marked && <RuleMarks shape={puzzle.shape} figure={figure} />}
        </>
      );
      return { label: figureLabel(words.say, ring, index), picture };
    });
    return <ChoiceSheet of={props} choices={choices} right={spot.solve(puzzle)} />;
  },
  read: (draft, _, { say }) => readChoice(draft, say.spot.needOne),
  show: (_, { correct, isSolution }) => ({ ms: correct && !isSolution ? 1100 : 2100 }),
};
