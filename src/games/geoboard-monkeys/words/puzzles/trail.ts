import type { SetWords } from '../../../../text/en/set.ts';
import type { TrailWords } from '../../../../text/trail-words.ts';
import type { ShapeTypes } from '../../puzzles/game.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { anglesWords } from './angles.ts';
import { areaWords } from './area.ts';
import { buildWords } from './build.ts';
import { coordinatesWords } from './coordinates.ts';
import { findAllWords } from './find-all.ts';
import { mirrorWords } from './mirror.ts';
import { spotWords } from './spot.ts';

export interface ShapeTrailWords extends TrailWords<ShapeTypes> {
  /** Each skill's own sentences, for the labels on its board. */
  say: TrailSentences;
}

/** Joins one language's sentences to the code that chooses among them. */
export function trailWords(shared: SetWords, say: TrailSentences): ShapeTrailWords {
  return {
    ...shared,
    name: say.name,
    shapeNames: say.terms.names,
    reward: say.reward,
    say,
    skills: {
      spot: spotWords(say),
      build: buildWords(say),
      angles: anglesWords(say),
      mirror: mirrorWords(say),
      area: areaWords(say),
      coordinates: coordinatesWords(say),
      'find-all': findAllWords(say),
    },
    habits: {
      ...say.spot.habits,
      ...say.build.habits,
      ...say.angles.habits,
      ...say.mirror.habits,
      ...say.area.habits,
      ...say.coordinates.habits,
    },
    mistakes: {
      ...say.spot.mistakes,
      ...say.build.mistakes,
      ...say.angles.mistakes,
      ...say.mirror.mistakes,
      ...say.area.mistakes,
      ...say.coordinates.mistakes,
      other: shared.set.other,
    },
  };
}
