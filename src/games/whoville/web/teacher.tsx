import type { JSX } from 'preact';
import type { Teller, Telling } from '../../../web/ui/screens.ts';
import type { Choice } from '../rules/choices.ts';
import { housesNamed, possibleFootprints } from '../rules/guard/actions.ts';
import type { GuardTypes } from '../rules/guard/types.ts';
import { housesOf, noiseOf } from '../rules/heist/actions.ts';
import type { HeistTypes } from '../rules/heist/types.ts';
import type { AttemptWords } from '../words/en/teacher.ts';
import type { GuardWords } from '../words/guard.ts';
import type { HeistWords } from '../words/heist.ts';

const LOT = 42;
const HOUSE = 'M-17 0v-30L0-46l17 16V0z';

interface Props {
  /** The number in each house: its noise or its footprints. Undefined for a house that is out of play. */
  counts: readonly (number | undefined)[];
  chosen: readonly number[];
  caption: string;
  label: string;
}

function Street({ counts, chosen, caption, label }: Props): JSX.Element {
  return (
    <svg class="teach-picture" viewBox="-152 -82 304 134" role="img" aria-label={label}>
      {counts.map((count, index) => (
        <g key={index} transform={`translate(${(index - (counts.length - 1) / 2) * LOT})`}>
          <path class={count === undefined ? 'teach-ruled-out' : 'teach-shape'} d={HOUSE} />
          <text class="teach-length" y="-17">
            {count}
          </text>
          <text class="teach-axis" y="12">
            {index + 1}
          </text>
          {chosen.includes(index + 1) && <path class="teach-chosen" d="M0-52l-9-17h18z" />}
        </g>
      ))}
      <text class="teach-caption" y="36">
        {caption}
      </text>
    </svg>
  );
}

function weighed<Move>(
  move: Move,
  { best, bestChance, chosenChance }: Choice<Move, string>,
  nameOf: (move: Move) => string,
  words: AttemptWords,
): Telling['lines'] {
  return [words.chose(nameOf(move), chosenChance), chosenChance < bestChance && words.best(nameOf(best), bestChance)];
}

export function tellHeist(words: HeistWords, attempt: AttemptWords): Teller<HeistTypes> {
  return ({ move, events, before }) => {
    const choice = events.find((event) => event.type === 'coaching');
    if (!choice || move.type === 'hint') return undefined;
    const counts = before.houses.map((house) => (house.present ? noiseOf(house) : undefined));
    const label = before.houses.map((house, index) => words.house(index + 1, house)).join(' ');
    return {
      picture: <Street counts={counts} chosen={housesOf(move)} caption={attempt.noise} label={label} />,
      lines: [attempt.night(before.suspicion, before.turnsLeft), ...weighed(move, choice, words.move, attempt)],
    };
  };
}

export function tellWatch(words: GuardWords, attempt: AttemptWords): Teller<GuardTypes> {
  return ({ move, events, before }) => {
    const choice = events.find((event) => event.type === 'coaching');
    if (!choice || move.type === 'hint') return undefined;
    const possible = possibleFootprints(before);
    const isReward = move.type === 'take';
    const counts = possible.map((count) => (isReward || (before.clue && count === 0) ? undefined : count));
    const caption = attempt[isReward ? 'reward' : before.clue ? 'footprintsAfterClue' : 'footprints'];
    const label = isReward ? caption : attempt.street(possible);
    return {
      picture: <Street counts={counts} chosen={housesNamed(move)} caption={caption} label={label} />,
      lines: [attempt.round(before.round, before.stops), ...weighed(move, choice, words.move, attempt)],
    };
  };
}
