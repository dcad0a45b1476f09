import type { SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { Angle, AnglesPuzzle } from '../../puzzles/angles.ts';
import { angleLabel } from '../../words/puzzles/angles.ts';
import type { ShapeTrailWords } from '../../words/puzzles/trail.ts';
import { pathThrough } from '../board/spots.ts';
import { plainScreen } from './choices/plain.tsx';

export const screen: SkillScreen<AnglesPuzzle, number[], ShapeTrailWords> = plainScreen<AnglesPuzzle>(
  ({ angles }) => angles.map((angle) => pathThrough(angle)),
  ({ angles }, { say }, index) => angleLabel(say, angles[index] as Angle, index),
);
