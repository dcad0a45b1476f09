import { Icon } from '../../../../web/ui/Icon.tsx';
import { blockChance, clueAnswer, ROUNDS } from '../../rules/guard/actions.ts';
import type { GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { footprint } from '../art/props.tsx';
import { Art } from '../art/shapes.tsx';
import type { Lot } from '../play/Street.tsx';

const paw = (
  <Art box="-13 -12 26 26" class="icon who-wordy">
    {footprint}
  </Art>
);

/** The houses as the guard sees them. */
export function lotsOf(words: GuardWords, view: GuardView, robbed?: number): Lot[] {
  const { clue } = view;
  return view.footprints.map((count, index) => {
    const house = index + 1;
    const ruledOut = clue !== undefined && clueAnswer(clue.house, house) !== clue.answer;
    const { covered, possible } = blockChance(view, [house]);
    return {
      label: words.house(house, count, ruledOut),
      sign: ruledOut ? (
        <Icon name="cross" />
      ) : (
        <>
          {paw}
          <b>{words.chance(covered, possible)}</b>
        </>
      ),
      present: house !== robbed,
      // More of the street peers out with every round, and for the last one all its lights are on.
      watching: view.round > 2 + ((index * 4) % 7),
      lit: view.round === ROUNDS && !ruledOut,
      faded: ruledOut,
      extra: clue?.house === house && (
        <span class={`who-tag who-clue who-${clue.answer}`}>
          {words.screen.answers[clue.answer]}
          <Icon name={clue.answer === 'here' ? 'down' : 'right'} />
        </span>
      ),
    };
  });
}
