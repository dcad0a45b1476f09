import type { JSX } from 'preact';
import { examplesOf } from '../../../games/geoboard-monkeys/examples.ts';
import { type Figure, figureOf } from '../../../games/geoboard-monkeys/figure.ts';
import type { Shape } from '../../../games/geoboard-monkeys/shapes.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Picture } from './Picture.tsx';

interface Props {
  built: Figure;
  wanted: Shape;
  /** Marks can be read at this size only on a tiny shape. */
  marked: boolean;
}

/** What was built, and an arrow to what was asked for. The card's words say the same. */
export function Comparison({ built, wanted, marked }: Props): JSX.Element {
  const [corners = []] = examplesOf(wanted).examples;
  return (
    <div class="gm-comparison" aria-hidden="true">
      <Picture figure={built} marked={marked} />
      <Icon name="right" />
      <Picture figure={figureOf(corners)} />
    </div>
  );
}
