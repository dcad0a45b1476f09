import type { SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { SpotPuzzle } from '../../puzzles/spot.ts';
import { figureLabel } from '../../words/puzzles/spot.ts';
import type { ShapeTrailWords } from '../../words/puzzles/trail.ts';
import { pathThrough } from '../board/spots.ts';
import { plainScreen } from './choices/plain.tsx';

export const screen: SkillScreen<SpotPuzzle, number[], ShapeTrailWords> = plainScreen<SpotPuzzle>(
  ({ figures }) => figures.map((ring) => `${pathThrough(ring)}z`),
  ({ figures }, { say }, index) => figureLabel(say, figures[index] ?? [], index),
);
