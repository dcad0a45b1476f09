import type { SetWords } from '../../../../text/en/set.ts';
import type { TrailWords } from '../../../../text/trail-words.ts';
import type { ShapeTypes } from '../../puzzles/game.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { coordinatesWords } from './coordinates.ts';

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
      coordinates: coordinatesWords(say),
    },
    habits: {
      ...say.coordinates.habits,
    },
    mistakes: {
      ...say.coordinates.mistakes,
      other: shared.set.other,
    },
  };
}
