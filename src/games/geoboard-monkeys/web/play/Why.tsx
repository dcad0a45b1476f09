import './why.css';
import type { JSX } from 'preact';
import { shellWords } from '../../../../web/platform/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { examplesOf } from '../../rules/examples.ts';
import { figureOf } from '../../rules/figure.ts';
import type { Explanation } from '../../words/explanation.ts';
import { Picture } from '../album/Picture.tsx';
import { boldNumbers } from '../board/numbers.tsx';
import { Legend } from '../figure/Legend.tsx';
import { labelsFor, SideLabels, toneOf } from '../figure/Sides.tsx';
import type { GeoboardWords } from '../words.ts';
import type { Attempt } from './attempt.ts';

/** A line never breaks inside a place such as (2, 0). */
const keepPlacesWhole = (text: string): string => text.replace(/(\(\d+,) /g, '$1\u00a0');

interface Props {
  attempt: Attempt;
  explanation: Explanation;
  words: GeoboardWords;
  onClose(): void;
}

/** The whole explanation, with the shape measured and marked beside one that would do. */
export function Why({ attempt: { judgement, goal, prize }, explanation, words, onClose }: Props): JSX.Element {
  const { built, why, lengths, advice } = explanation;
  // An example of the shape would not have the area that is asked for.
  const wanted = !prize && goal.area === undefined && examplesOf(goal.shape).examples[0];
  return (
    <Dialog title={shellWords().why} onClose={onClose}>
      <div class="gm-why" aria-hidden="true">
        <span class={prize ? undefined : 'gm-no'}>
          <Picture figure={judgement} marked>
            <SideLabels
              figure={judgement}
              labels={labelsFor(judgement)}
              words={words}
              size={Math.max(1, judgement.perimeter.value / 16)}
            />
          </Picture>
        </span>
        {wanted && <Icon name="right" />}
        {wanted && <Picture figure={figureOf(wanted)} marked />}
      </div>
      <Legend figures={wanted ? [judgement, figureOf(wanted)] : [judgement]} words={words} />
      <p>
        <b>{built}</b> {keepPlacesWhole(why)}{' '}
        {lengths && boldNumbers(lengths, (side) => `gm-length ${toneOf(judgement.sides, side)}`)} <b>{advice}</b>
      </p>
      <p class="sr-only">{words.marks(judgement).join(' ')}</p>
      <button type="button" class="button primary" onClick={onClose}>
        {shellWords().help.done}
      </button>
    </Dialog>
  );
}
