import { type SetGame, setGame, type Trail, type TypesOf } from '../../../play/puzzles/set.ts';
import type { GeoboardTypes } from '../rules/types.ts';
import { angles } from './angles.ts';
import { area } from './area.ts';
import { build } from './build.ts';
import { coordinates } from './coordinates.ts';
import { findAll } from './find-all.ts';
import { mirror } from './mirror.ts';
import { spot } from './spot.ts';

const skills = [spot, build, angles, mirror, area, coordinates, findAll] as const;

export type ShapeTypes = TypesOf<'shape-puzzles', typeof skills>;

const helps: Record<GeoboardTypes['mistake'], Trail['helps'][string][string]> = {
  'corner-count': { skills: ['spot'], shapes: ['triangle', 'pentagon', 'hexagon', 'octagon'] },
  'flat-corner': { skills: ['spot'], shapes: ['triangle', 'pentagon', 'hexagon', 'octagon'] },
  'no-right-angle': { skills: ['angles'] },
  'not-parallel': { skills: ['build'], shapes: ['parallelogram', 'trapezoid'] },
  'unequal-sides': { skills: ['build'], shapes: ['square', 'rhombus', 'isosceles-triangle'] },
  'equal-sides': { skills: ['spot'], shapes: ['scalene-triangle', 'isosceles-triangle'] },
  'special-case': { skills: ['build'], focus: 'special-case' },
  'wrong-area': { skills: ['area'] },
};

export const shapePuzzles: SetGame<ShapeTypes> = setGame('shape-puzzles', {
  skills,
  helps: { 'geoboard-monkeys': helps },
});
