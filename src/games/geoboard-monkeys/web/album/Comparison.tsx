import './comparison.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { examplesOf } from '../../rules/examples.ts';
import { type Figure, figureOf } from '../../rules/figure.ts';
import type { Shape } from '../../rules/shapes.ts';
import { Picture } from './Picture.tsx';

interface Props {
  built: Figure;
  wanted: Shape | undefined;
  /** Marks can be read at this size only on a tiny shape. */
  marked: boolean;
}

/** What was built, and an arrow to what was asked for. The card's words say the same. */
export function Comparison({ built, wanted, marked }: Props): JSX.Element {
  const corners = wanted && examplesOf(wanted).examples[0];
  return (
    <div class={corners ? 'gm-comparison gm-pair' : 'gm-comparison'} aria-hidden="true">
      <Picture figure={built} marked={marked} />
      {corners && <Icon name="right" />}
      {corners && <Picture figure={figureOf(corners)} />}
    </div>
  );
}
