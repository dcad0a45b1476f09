import './definition.css';
import type { JSX } from 'preact';
import { shellWords } from '../../../../web/platform/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { examplesOf } from '../../rules/examples.ts';
import { type Figure, figureOf } from '../../rules/figure.ts';
import type { Shape } from '../../rules/shapes.ts';
import { Legend } from '../figure/Legend.tsx';
import type { GeoboardWords } from '../words.ts';
import { Picture } from './Picture.tsx';

/** Keeps only the marks that tell this shape from its near miss. */
function telling(figure: Figure, shape: Shape): Figure {
  const equal = ['square', 'rhombus', 'isosceles-triangle', 'scalene-triangle'].includes(shape);
  const parallel = shape === 'parallelogram' || shape === 'trapezoid';
  return {
    ...figure,
    rightAngles: shape === 'square' || shape === 'right-triangle' ? figure.rightAngles : [],
    sides: figure.sides.map((side) => ({
      ...side,
      equalGroup: equal ? side.equalGroup : undefined,
      parallelGroup: parallel ? side.parallelGroup : undefined,
    })),
  };
}

interface Props {
  shape: Shape;
  words: GeoboardWords;
  onClose(): void;
}

/** "What is a rhombus?": the definition, shapes that fit it, and one that nearly does. */
export function Definition({ shape, words, onClose }: Props): JSX.Element {
  const { examples, nearMiss } = examplesOf(shape);
  const figures = examples.map((corners) => telling(figureOf(corners), shape));
  const miss = telling(figureOf(nearMiss), shape);
  const picture = (figure: Figure): JSX.Element => (
    <span role="img" aria-label={words.screen.corners(figure.outline.map(words.point))}>
      <Picture figure={figure} marked />
    </span>
  );
  return (
    <Dialog title={words.whatIs(shape)} wide onClose={onClose}>
      <p>
        <b>{words.definitions[shape]}</b> {words.notes[shape]}
      </p>
      <div class="gm-examples">
        <figure class="gm-yes">
          {figures.map(picture)}
          <figcaption>
            <Icon name="check" /> {words.screen.examples}
          </figcaption>
        </figure>
        <figure class="gm-no">
          {picture(miss)}
          <figcaption>
            <Icon name="cross" /> {words.nearMisses[shape]}
          </figcaption>
        </figure>
      </div>
      <div class="gm-key">
        <Legend figures={[...figures, miss]} words={words} />
        <button type="button" class="button primary" onClick={onClose}>
          {shellWords().help.done}
        </button>
      </div>
    </Dialog>
  );
}
